// Metal and card, under the studio's key light.

#include "prism/camera.glsl"
#include "prism/physical/finish.glsl"

in vec3 position;
in vec2 local;
flat in float isDisc;
flat in vec3 normal;
flat in vec3 sideways;
flat in vec2 finishing;
out vec4 pixel;

const vec3 KEY_LIGHT = vec3(-0.35, -0.3, -0.887);
const vec3 KEY_COLOUR = vec3(0.8, 0.9, 1.1);

void main() {
    vec2 extent = isDisc > 0.5 ? vec2(length(local)) : abs(local);
    vec2 pixelsInside = (1.0 - extent) / (fwidth(extent) + 1e-5);
    vec2 covered = clamp(pixelsInside + 0.5, 0.0, 1.0);

    vec3 aside = local.x * sideways;
    vec3 outward = aside + normal * sqrt(max(1.0 - dot(aside, aside), 0.0));
    float wrapped = 0.5 + 0.5 * dot(outward, KEY_LIGHT);
    vec3 halfway = normalize(KEY_LIGHT + normalize(eye - position));
    float highlight = smoothstep(0.8, 1.0, dot(outward, halfway));

    // Little light reaches what is close to the bench.
    float openness = 0.3 + 1.1 * (BENCH_Z - position.z);
    float shade = finishing.x * wrapped * wrapped * openness + finishing.y * highlight * highlight;
    pixel = covered.x * covered.y * finish(KEY_COLOUR * shade);
}
