// Newton's rings round the pointer, as Shadertoy would have them written.

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 centre = iMouse.xy;
    float radius = distance(fragCoord, centre) / iResolution.y;
    float rings = 0.5 - 0.5 * cos(40.0 * radius * radius);
    fragColor = vec4(rings, fract(0.1 * iTime), float(iFrame) * iTimeDelta / 10.0, 1.0);
}
