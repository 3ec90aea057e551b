// A prism: the camera ray is refracted into it, and reflected about inside.
// Rust gives GLASS_TOP_Z; the prism stands on the bench, at BENCH_Z.

#include "prism/camera.glsl"
#include "prism/physical/bench.glsl"
#include "prism/physical/finish.glsl"
#include "prism/physical/schlick.glsl"

in vec3 position;
flat in vec3 normal;
uniform mat3 sides; // each column: an outward normal, and how far out it lies
uniform vec2 middle;
uniform float pixelSize;
uniform vec3 beamColour;
out vec4 pixel;

const float MIDDLE_Z = (BENCH_Z + GLASS_TOP_Z) / 2.0;
const float HALF_HEIGHT = (BENCH_Z - GLASS_TOP_Z) / 2.0;
const float CEILING_Z = -1.65;
// What the glass takes from a ray, and scatters into it, in a face's length.
const vec3 ABSORPTION = vec3(0.26, 0.13, 0.12);
const vec3 HAZE = vec3(0.002, 0.007, 0.011);

// How far a point inside lies from each side, and from the nearer end.
vec4 clearances(vec3 p) {
    return vec4(vec3(-p.xy, 1.0) * sides, HALF_HEIGHT - abs(p.z - MIDDLE_Z));
}

// How far the ray goes inside the glass, and the outward normal where it ends.
float crossGlass(vec3 p, vec3 ray, out vec3 outward) {
    float up = ray.z < 0.0 ? -1.0 : 1.0;
    vec4 speeds = vec4(vec3(ray.xy, 0.0) * sides, abs(ray.z));
    vec4 gaps = vec4(clearances(p).xyz, HALF_HEIGHT - (p.z - MIDDLE_Z) * up);
    vec4 lengths = (max(gaps, 0.0) + 1e-5) / max(speeds, 1e-9);
    vec2 nearer = min(lengths.xy, lengths.zw);
    float shortest = min(nearer.x, nearer.y);
    outward = shortest == lengths.x ? vec3(sides[0].xy, 0.0)
            : shortest == lengths.y ? vec3(sides[1].xy, 0.0)
            : shortest == lengths.z ? vec3(sides[2].xy, 0.0)
            : vec3(0.0, 0.0, up);
    return shortest;
}

// How much of a ray at `p` the frosted bevel round each face stops. Two pixels
// wide, it also smooths the borders between the facets seen in the glass.
float bevel(vec3 p) {
    vec4 gaps = clearances(p);
    vec2 low = min(gaps.xy, gaps.zw), high = max(gaps.xy, gaps.zw);
    float fromEdge = min(max(low.x, low.y), min(high.x, high.y));
    return clamp(1.0 - fromEdge / (2.0 * pixelSize), 0.0, 1.0);
}

// A lamp on the ceiling: bright along one side, and dying away from it.
float softbox(vec2 point, vec2 halfSize) {
    vec2 inside = clamp((halfSize - abs(point)) * 12.0, 0.0, 1.0);
    float ramp = 0.52 - 0.48 * point.x / halfSize.x;
    return inside.x * inside.y * ramp * ramp;
}

vec3 ceiling(vec2 point) {
    float behind = clamp(0.45 + 0.2 * point.y + 0.14 * point.x, 0.0, 1.0);
    return vec3(0.1, 0.15, 0.24) * behind * behind * behind
         + vec3(1.3, 1.6, 2.0) * softbox(vec2(0.6 * point.y - point.x - 0.8, point.y - 1.0), vec2(0.3, 0.55))
         + vec3(0.9, 1.1, 1.4) * softbox(point - vec2(1.2, 1.7), vec2(0.75, 1.1))
         + vec3(0.3, 0.38, 0.52) * softbox(point - vec2(-1.7, 0.2), vec2(0.6, 1.6));
}

// What a ray from `p` meets: the bench below, or the lamps above.
vec3 surroundings(vec3 p, vec3 ray) {
    float height = ray.z > 0.0 ? BENCH_Z - p.z : p.z - CEILING_Z;
    vec2 point = p.xy + ray.xy * height / max(abs(ray.z), 0.01);
    float lit = pool(point) * (1.0 - 0.85 * hole(point, 2.0 * pixelSize));
    return ray.z > 0.0 ? 1.3 * BENCH_COLOUR * lit : ceiling(point - middle);
}

// [glass]
// What the camera ray sees when it meets the prism at `p`.
vec3 glass(vec3 p, vec3 ray, vec3 bevelColour) {
    // A little is mirrored at once. The rest is refracted into the glass.
    float mirrored = reflectance(abs(dot(ray, normal)));
    vec3 seen = mirrored * surroundings(p, reflect(ray, normal));
    vec3 carried = vec3(1.0 - mirrored), outward, leaving;
    ray = refract(ray, normal, 1.0 / index);

    // Past the critical angle `refract` gives zero, and the ray bounces on.
    int faces = 0;
    do {
        float travelled = crossGlass(p, ray, outward);
        p += travelled * ray;
        seen += carried * (HAZE * travelled + bevel(p) * bevelColour);
        carried *= (1.0 - bevel(p)) * (1.0 - ABSORPTION * travelled);
        leaving = refract(ray, -outward, index);
        ray = reflect(ray, outward);
    } while (leaving == vec3(0.0) && ++faces < 5);
    float escaping = 1.0 - reflectance(dot(leaving, outward));
    return seen + carried * escaping * surroundings(p, leaving);
}
// [/glass]

void main() {
    // The beam lights the bevels from inside, and flaws scatter a trace of it.
    vec3 bevelColour = vec3(0.03, 0.045, 0.065) + 0.04 * beamColour;
    vec3 scattered = 0.006 * beamColour / (1.0 + 40.0 * position.z * position.z);
    pixel = finish(glass(position, normalize(position - eye), bevelColour) + scattered);
}
