// A drop of water: a sphere that mirrors the sky, and shows it upside down.
// Rust gives DROP_RADIUS.

#include "prism/camera.glsl"
#include "prism/physical/finish.glsl"
#include "prism/physical/schlick.glsl"

in vec3 position;
out vec4 pixel;

const vec3 WATER_TINT = vec3(0.75, 0.9, 1.0);
const vec3 RIM_COLOUR = vec3(0.05, 0.08, 0.13);
const vec3 TOWARDS_SUN = vec3(-0.8, 0.45, -0.397);
const vec3 TOWARDS_CLEARING = vec3(-0.45, 0.75, 0.485);

// A dark sky over darker land, with one bright clearing in the clouds.
vec3 landscape(vec3 direction) {
    float sky = smoothstep(-0.3, 0.6, direction.y);
    float clearing = smoothstep(0.55, 1.0, dot(direction, TOWARDS_CLEARING));
    return vec3(0.002, 0.004, 0.009) + vec3(0.006, 0.014, 0.03) * sky
         + vec3(0.35, 0.55, 0.85) * clearing * clearing;
}

vec3 water(vec3 ray, vec3 outward) {
    float mirrored = reflectance(max(-dot(ray, outward), 0.0));
    vec3 reflected = reflect(ray, outward);
    float glint = smoothstep(0.99, 1.0, dot(reflected, TOWARDS_SUN));
    vec3 shine = 4.0 * landscape(reflected) + RIM_COLOUR + 200.0 * glint * glint * glint;
    vec3 seen = mirrored * shine;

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
