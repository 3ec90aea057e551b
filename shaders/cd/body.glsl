// All of the disc but its data: the clear hub, the mirror band, the rim and
// the edges. Grey levels are display values, and radii are in millimetres.

#include "cd/rig.glsl"
#include "cd/sheen.glsl"
#include "cd/table.glsl"

in vec2 point;
in vec2 polar;
uniform float lampVariance;

const float HOLE = 7.5, HUB = 20.0;

float pixelMm;

// How much of this pixel lies between two radii. Thin rings fade, not flicker.
float ring(float r, float from, float to) {
    vec2 inside = clamp((r - vec2(from, to)) / pixelMm + 0.5, 0.0, 1.0);
    return inside.x - inside.y;
}

// The bar code that the press leaves on the mirror band.
float barCode(float r) {
    float x = polar.x / max(polar.y, 0.01) * 260.0;
    float bar = abs(fract(x) - 0.5) - 0.1 - 0.3 * fract(floor(x) * floor(x) * 0.137);
    float ink = mix(clamp(0.5 - bar * 0.54 / pixelMm, 0.0, 1.0), 0.5, min(pixelMm, 1.0));
    return ink * ring(r, 21.6, 23.2) * step(abs(x - 205.0), 27.0);
}

// `room` is the radiance that a mirror would show here, and the metal is never
// darker than `haze`. Alpha lets the data area through.
vec4 body(float room, float haze) {
    float r = max(length(point), 0.01);
    pixelMm = length(vec2(dFdx(r), dFdy(r))) + 1e-4;
    vec3 toEye = toward(eye, point);
    vec2 below = point + (point - eye.xy) * THICKNESS / eye.z;
    float rBelow = length(below);

    // A moulded ring glints where a track would streak; a flat face shows the
    // lamp itself.
    float glint = 0.8 * sheen(point / r, toEye);
    for (int i = 0; i < lampCount; i++) {
        vec2 h = (toward(lamps[i], point) + toEye).xy;
        glint += 0.6 * spokes(h.y, 0.1);
        room += 4.0 * exp(-0.5 * dot(h, h) / lampVariance);
    }

    float plastic = ring(r, HOLE, RIM);
    float edges = ring(r, HOLE, 7.8) + ring(r, 59.7, RIM)
        + 0.8 * ring(r, 16.3, 16.5) + ring(r, 17.3, 17.6)
        + 0.3 * ring(r, 10.9, 11.05) + 0.4 * ring(r, 19.5, 19.7)
        + 0.35 * (ring(rBelow, HOLE, 7.8) + ring(rBelow, 59.7, RIM))
        + 0.25 * ring(rBelow, 16.3, 17.6);
    float frosted = 0.22 * ring(r, 11.0, 13.4) + 0.5 * ring(r, 16.3, 17.6)
        + 0.6 * ring(r, 58.8, RIM) + ring(rBelow, HOLE, RIM) * (1.0 - plastic);
    vec3 colour = table(below) + plastic * (0.015 + 0.36 * room)
        + frosted * (0.13 + 0.22 * glint) + edges * (0.24 + 0.5 * glint);

    float etched = 0.45 * barCode(r) + 0.5 * ring(r, 20.5, 20.65)
        + 0.6 * ring(r, 24.6, DATA_START) + 0.5 * ring(r, DATA_END, 58.2);
    float mirror = sqrt((haze + 1.7 * room) / (1.0 + room));
    colour = mix(colour, vec3(mirror * (1.0 - etched)), ring(r, HUB, 58.8));
    return vec4(min(colour, 1.0), 1.0) * (1.0 - ring(r, DATA_START, DATA_END));
}
