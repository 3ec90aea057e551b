// The dark table under the disc, in display values: a pool of light, and the
// disc's soft shadow.

uniform vec3 backdrop;

// Half a level of noise, which hides the steps of a slow gradient.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
}

vec3 table(vec2 point) {
    float r = length(point - vec2(1.5, -3.5));
    float pool = max(1.0 - r / POOL_RADIUS, 0.0);
    float shadow = clamp(min(r - 14.0, 69.0 - r) / 13.0, 0.0, 1.0);
    float light = min(pool * pool, 0.085) * (1.0 - shadow * shadow);
    return backdrop + light + dither();
}
