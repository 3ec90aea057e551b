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
const float FRINGE = 0.035;
// What the glass takes from a ray, and scatters into it, in a face's length.
const vec3 ABSORPTION = vec3(0.26, 0.13, 0.12);
const vec3 HAZE = vec3(0.001, 0.004, 0.008);

struct Crossing {
    float travelled;
    vec3 outward;    // the normal of the face that it reaches
    float pastBevel; // 0 at an edge, which smooths the border between two facets
};

// Follows a ray inside the glass to the nearest of the three sides and two ends.
Crossing crossGlass(vec3 p, vec3 ray) {
    float up = ray.z < 0.0 ? -1.0 : 1.0;
    vec4 speeds = vec4(vec3(ray.xy, 0.0) * sides, abs(ray.z));
    vec4 gaps = vec4(vec3(-p.xy, 1.0) * sides, HALF_HEIGHT - (p.z - MIDDLE_Z) * up);
    vec4 lengths = (max(gaps, 0.0) + 1e-5) / max(speeds, 1e-9);
    vec2 low = min(lengths.xy, lengths.zw), high = max(lengths.xy, lengths.zw);
    float shortest = min(low.x, low.y);
    float runnerUp = min(max(low.x, low.y), min(high.x, high.y));
    vec3 outward = shortest == lengths.x ? vec3(sides[0].xy, 0.0)
                 : shortest == lengths.y ? vec3(sides[1].xy, 0.0)
                 : shortest == lengths.z ? vec3(sides[2].xy, 0.0)
                 : vec3(0.0, 0.0, up);
    return Crossing(shortest, outward, min((runnerUp - shortest) / (6.0 * pixelSize), 1.0));
}

// A lamp on the ceiling: bright along one side, and dying away from it. Seen
// through the glass its sides have a `fringe`, since each colour bends differently.
vec3 softbox(vec2 point, vec2 halfSize, float fringe) {
    vec3 across = halfSize.x - abs(point.x + vec3(-fringe, 0.0, fringe));
    float along = clamp((halfSize.y - abs(point.y)) * 4.0, 0.0, 1.0);
    float ramp = 0.52 - 0.48 * point.x / halfSize.x;
    return clamp(14.0 * across, 0.0, 1.0) * along * ramp * ramp;
}

vec3 ceiling(vec2 point, float fringe) {
    float behind = clamp(0.45 + 0.2 * point.y + 0.14 * point.x, 0.0, 1.0);
    vec2 slanted = vec2(0.6 * point.y - point.x - 0.92, point.y - 1.0);
    return vec3(0.08, 0.13, 0.22) * behind * behind * behind
         + vec3(2.6, 3.1, 3.8) * softbox(slanted, vec2(0.42, 0.7), fringe)
         + vec3(1.5, 1.75, 2.1) * softbox(point - vec2(1.35, 1.7), vec2(0.6, 1.2), fringe)
         + vec3(0.5, 0.6, 0.8) * softbox(point - vec2(-1.7, 0.2), vec2(0.6, 1.6), fringe);
}

// The bench as the glass shows it. Under the prism, the beam's stray light pools.
vec3 benchAt(vec2 point) {
    vec2 offset = point - middle - vec2(0.1, 0.2);
    vec3 stray = (0.012 + 0.035 * beamColour) * vec3(0.6, 0.85, 1.0);
    vec3 light = 1.35 * BENCH_COLOUR * pool(point) + stray / (1.0 + 28.0 * dot(offset, offset));
    return light * (1.0 - 0.85 * hole(point, 2.0 * pixelSize));
}

// Where a ray from `p` meets the bench if it falls, or the ceiling if it rises.
vec2 landing(vec3 p, vec3 ray) {
    float height = ray.z > 0.0 ? BENCH_Z - p.z : p.z - CEILING_Z;
    return p.xy + ray.xy * height / max(abs(ray.z), 0.01);
}

// The bench is too dark to show in a reflection.
vec3 lampsMirrored(vec3 p, vec3 ray) {
    return step(ray.z, 0.0) * ceiling(landing(p, ray) - middle, 0.0);
}

vec3 surroundings(vec3 p, vec3 ray) {
    vec2 point = landing(p, ray);
    return ray.z > 0.0 ? benchAt(point) : ceiling(point - middle, FRINGE);
}

// [glass]
// What the camera ray sees when it meets the prism at `p`.
vec3 glass(vec3 p, vec3 ray) {
    // A little is mirrored at once. The rest is refracted into the glass.
    float mirrored = reflectance(abs(dot(ray, normal)));
    vec3 seen = mirrored * lampsMirrored(p, reflect(ray, normal));
    vec3 carried = vec3(1.0 - mirrored), leaving;
    ray = refract(ray, normal, 1.0 / index);

    // Past the critical angle `refract` gives zero, and the ray bounces on.
    Crossing hit;
    int faces = 0;
    do {
        hit = crossGlass(p, ray);
        p += hit.travelled * ray;
        seen += carried * HAZE * hit.travelled;
        carried *= (1.0 - ABSORPTION * hit.travelled) * hit.pastBevel;
        leaving = refract(ray, -hit.outward, index);
        ray = reflect(ray, hit.outward);
    } while (leaving == vec3(0.0) && ++faces < 5);
    float escaping = 1.0 - reflectance(dot(leaving, hit.outward));
    return seen + carried * escaping * surroundings(p, leaving);
}
// [/glass]

void main() {
    // Flaws in the glass scatter a trace of the beam.
    vec3 scattered = 0.006 * beamColour / (1.0 + 40.0 * position.z * position.z);
    pixel = finish(glass(position, normalize(position - eye)) + scattered);
}
