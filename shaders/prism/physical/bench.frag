// The bench, with the beams' glow and the solids' shadows.

#include "prism/camera.glsl"
#include "prism/physical/bench.glsl"
#include "prism/physical/finish.glsl"

in vec2 uv;
uniform sampler2D glowMap;
out vec4 pixel;

void main() {
    // A ray above the horizon counts as one that meets the bench far away.
    vec3 ray = rayThrough(uv * size);
    vec2 point = eye.xy + ray.xy * (BENCH_Z - eye.z) / max(ray.z, 0.001);
    vec4 glow = texture(glowMap, uv);
    pixel = finish(ROOM_COLOUR + BENCH_COLOUR * pool(point) * (1.0 - glow.a) + glow.rgb);
}
