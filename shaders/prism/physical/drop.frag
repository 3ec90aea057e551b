// A drop of water: a sphere that mirrors the sky, and shows it upside down.
// Rust gives DROP_RADIUS.

#include "prism/camera.glsl"
#include "prism/physical/finish.glsl"
#include "prism/physical/schlick.glsl"

in vec3 position;
out vec4 pixel;

const vec3 WATER_TINT = vec3(0.75, 0.9, 1.0);
const vec3 TOWARDS_GLINT = vec3(-0.7, 0.55, -0.455);

// Dark land, and a sky that is palest at the horizon.
vec3 landscape(vec3 direction) {
    float height = direction.y + 0.25, fromZenith = 1.3 - abs(height);
    float sky = smoothstep(-0.25, 0.15, height) * fromZenith * fromZenith;
    return vec3(0.002, 0.004, 0.007) + vec3(0.018, 0.036, 0.075) * sky * sky;
}

vec3 water(vec3 ray, vec3 outward) {
    float mirrored = reflectance(max(-dot(ray, outward), 0.0));
    vec3 reflected = reflect(ray, outward);
    float glint = smoothstep(0.985, 1.0, dot(reflected, TOWARDS_GLINT));
    vec3 seen = mirrored * (6.0 * landscape(reflected) + 0.06 + 150.0 * glint * glint * glint);

    // In a sphere, a chord leaves the surface at the angle at which it entered.
    ray = refract(ray, outward, 1.0 / index);
    vec3 leaving = refract(ray, -reflect(outward, ray), index);
    return seen + (1.0 - mirrored) * (1.0 - mirrored) * WATER_TINT * landscape(leaving);
}

void main() {
    vec3 ray = normalize(position - eye);
    vec3 nearest = (position - ray * dot(position, ray)) / DROP_RADIUS;
    float fromCentre = length(nearest);
    float coverage = clamp((1.0 - fromCentre) / (fwidth(fromCentre) + 1e-6), 0.0, 1.0);
    vec3 outward = normalize(nearest - ray * sqrt(max(1.0 - fromCentre * fromCentre, 0.0)));
    pixel = coverage * finish(water(ray, outward));
}
