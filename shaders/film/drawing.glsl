// What the three set-ups share: their uniforms, and lines with smooth edges.

uniform vec2 resolution;
uniform float time;
uniform float thickness; // nm
uniform float incidence; // degrees
out vec4 pixel; // linear light

// A film reflects 8% at most when seen head on, so the picture is exposed for that.
const float EXPOSURE = 11.0;
const vec3 BACKDROP = vec3(0.0006, 0.0009, 0.0018);

// The largest 4:3 box that fits in the picture runs from y = −1 to 1.
float pixelsPerUnit() {
    return 0.5 * min(resolution.y, 0.75 * resolution.x);
}

// This pixel in those units, from the centre.
vec2 picturePoint() {
    return (gl_FragCoord.xy - 0.5 * resolution) / pixelsPerUnit();
}

// How much of a pixel lies inside a shape, from its signed distance.
float inside(float signedDistance) {
    return clamp(0.5 - signedDistance * pixelsPerUnit(), 0.0, 1.0);
}

float stroke(float offset, float halfWidth) {
    return inside(abs(offset) - halfWidth);
}

float boxDistance(vec2 point, vec2 halfSize) {
    vec2 outside = abs(point) - halfSize;
    return max(outside.x, outside.y);
}

// Close to a sine of period 1, for a fraction of its cost.
vec3 ripple(vec3 x) {
    vec3 saw = 2.0 * fract(x) - 1.0;
    return 4.0 * saw * (abs(saw) - 1.0);
}

// One current that pushes each coordinate sideways, by an amount that depends on another.
vec3 stir(vec3 point, float frequency, float strength) {
    vec3 drift = time * vec3(0.021, -0.016, 0.027) + vec3(0.1, 0.4, 0.7) * frequency;
    return point + strength / frequency * ripple(frequency * point.yzx + drift);
}

// Where the liquid at a point came from. Ever finer currents marble it.
vec3 stirred(vec3 point) {
    point = stir(point, 0.31, 0.085);
    point = stir(point.zyx, 0.67, 0.17).zyx;
    point = stir(point, 1.29, 0.2);
    point = stir(point.zyx, 2.6, 0.15).zyx;
    return stir(point, 5.3, 0.06);
}
