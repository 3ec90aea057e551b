// Where the beams lie, and how the fan's table is laid over the picture.
// Rust gives FAN_ORIGIN_X and FAN_ORIGIN_Y.

#include "prism/camera.glsl"

uniform float reach;   // how far the white beam has come, up to 1
uniform float fan;     // how far the fan has opened, up to 1
uniform vec2 fanPixel; // where EXIT appears

const vec3 LAMP = vec3(-9.0, -0.35, 0.0);
const vec3 ENTRY = vec3(-0.35, 0.0, 0.0);
const vec3 EXIT = vec3(FAN_ORIGIN_X, FAN_ORIGIN_Y, 0.0);

struct Approach {
    float distanceSquared;
    float depth; // how far along the ray it happens
};

// How near a camera ray passes to the segment from `start` to `start + span`.
Approach closestApproach(vec3 ray, vec3 start, vec3 span) {
    vec3 offset = start - eye;
    vec3 across = span - ray * dot(span, ray);
    float share = -dot(offset, across) / (dot(across, across) + 1e-12);
    vec3 nearest = offset + clamp(share, 0.0, 1.0) * span;
    float depth = max(dot(nearest, ray), 0.0);
    vec3 gap = nearest - depth * ray;
    return Approach(dot(gap, gap), depth);
}

// The fan changes quickly around EXIT but slowly outwards from it, so a small
// polar table holds it all. Its x is the distance from EXIT and its y the
// angle, each squeezed so that most texels fall on the fan itself.
const float MIDDLE_RADIUS = 0.5;  // in picture heights
const float MIDDLE_TANGENT = 0.3; // of half the angle

vec2 tableFromPixel(vec2 pixel) {
    vec2 p = (pixel - fanPixel) / size.y;
    float radius = length(p);
    float side = p.y / (MIDDLE_TANGENT * (radius + p.x) + abs(p.y) + 1e-9);
    return vec2(radius / (radius + MIDDLE_RADIUS), 0.5 + 0.5 * side);
}

vec2 pixelFromTable(vec2 table) {
    float radius = MIDDLE_RADIUS * table.x / (1.0 - table.x);
    float side = 2.0 * table.y - 1.0;
    float angle = 2.0 * atan(MIDDLE_TANGENT * side, 1.0 - abs(side));
    return fanPixel + size.y * radius * vec2(cos(angle), sin(angle));
}
