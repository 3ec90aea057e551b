// A small square of the bench, round one screw hole.

#include "prism/camera.glsl"
#include "prism/physical/bench.glsl"

layout(location = 0) in vec2 centre;
layout(location = 1) in vec2 corner;
out vec2 offset; // in radii of the hole
flat out vec2 towardsEye;
flat out float lit;

void main() {
    offset = corner;
    vec3 sight = normalize(eye - vec3(centre, BENCH_Z));
    towardsEye = sight.xy;
    lit = sqrt(pool(centre));
    gl_Position = project(vec3(centre + HOLE_RADIUS * corner, BENCH_Z));
}
