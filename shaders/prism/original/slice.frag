// A slice through the distance function, with the steps of one camera ray.

#include "prism/original/march.glsl"

in vec2 uv;
uniform vec2 corner; // of the slice: its bottom left
uniform vec2 extent;
uniform float pixelSize;
uniform vec2 rayOrigin;
uniform vec2 rayDirection;
out vec4 pixel;

const float CONTOUR_SPACING = 0.12;
const int STEPS_SHOWN = 14;
const vec3 BACKDROP = vec3(0.008, 0.012, 0.024);
const vec3 GLASS = vec3(0.36, 0.53, 1.0);
const vec3 STEPS = vec3(1.0, 0.71, 0.33);

// How much of a pixel is covered by a line this far from it.
float stroke(float offset, float pixels) {
    return clamp(0.5 + pixels / 2.0 - abs(offset) / pixelSize, 0.0, 1.0);
}

void main() {
    vec2 p = corner + uv * extent;
    float gap = glassDistance(vec3(p, 0.0));
    float toContour = gap - CONTOUR_SPACING * round(gap / CONTOUR_SPACING);
    float tint = gap < 0.0 ? 0.3 : 0.1 * exp(-2.0 * gap);
    tint += 0.3 * exp(-abs(gap)) * stroke(toContour, 1.0) + stroke(gap, 2.0);
    vec3 colour = mix(BACKDROP, GLASS, min(tint, 1.0));

    vec2 at = rayOrigin;
    float circles = 0.0, dots = 0.0;
    for (int i = 0; i < STEPS_SHOWN; i++) {
        float radius = min(glassDistance(vec3(at, 0.0)), extent.x);
        circles = max(circles, stroke(distance(p, at) - radius, 1.3));
        dots = max(dots, stroke(distance(p, at), 7.0));
        at += radius * rayDirection;
    }
    float along = clamp(dot(p - rayOrigin, rayDirection), 0.0, distance(rayOrigin, at));
    float path = stroke(distance(p, rayOrigin + along * rayDirection), 1.5);
    colour = mix(colour, STEPS, max(0.75 * circles, dots));
    pixel = vec4(mix(colour, vec3(1.0), path * (1.0 - dots)), 1.0);
}
