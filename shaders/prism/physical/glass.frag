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
const float CEILING_Z = -1.6;
const vec3 ABSORPTION = vec3(0.3, 0.15, 0.13); // in a face's length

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

// The frosted bevel round each face, which the beam lights from inside.
vec3 bevelGlow(vec3 p) {
    vec4 gaps = clearances(p);
    vec2 low = min(gaps.xy, gaps.zw), high = max(gaps.xy, gaps.zw);
    float fromEdge = min(max(low.x, low.y), min(high.x, high.y));
    float width = max(0.014, 3.0 * pixelSize);
    return (0.0008 + 0.001 * beamColour) / width * max(1.0 - fromEdge / width, 0.0);
}

// A lamp on the ceiling: bright along one side, and dying away from it.
float softbox(vec2 point, vec2 halfSize) {
    vec2 inside = clamp((halfSize - abs(point)) * 14.0, 0.0, 1.0);
    float ramp = 0.55 - 0.45 * point.x / halfSize.x;
    return inside.x * inside.y * ramp * ramp;
}

// What a ray from `p` meets: the bench below, or the lamps above.
vec3 surroundings(vec3 p, vec3 ray) {
    float drop = ray.z > 0.0 ? BENCH_Z - p.z : p.z - CEILING_Z;
    vec2 point = p.xy + ray.xy * drop / max(abs(ray.z), 0.01);
    if (ray.z > 0.0) {
        float lit = pool(point) * (1.0 - 0.8 * hole(point, 2.0 * pixelSize));
        return ROOM_COLOUR + 1.5 * BENCH_COLOUR * lit;
    }
    point -= middle;
    return vec3(0.02, 0.03, 0.05) / (1.0 + 0.3 * dot(point, point))
         + vec3(1.1, 1.3, 1.6) * softbox(point - vec2(0.5, 1.9), vec2(0.75, 0.9))
         + vec3(0.3, 0.38, 0.52) * softbox(point - vec2(-1.7, 0.2), vec2(0.6, 1.6))
         + vec3(0.34, 0.3, 0.27) * softbox(vec2(2.0, -0.2) - point, vec2(0.6, 1.5));
}

// [glass]
// What the camera ray sees when it meets the prism at `p`.
vec3 glass(vec3 p, vec3 ray) {
    // A little is mirrored at once. The rest is refracted into the glass.
    float mirrored = reflectance(abs(dot(ray, normal)));
    vec3 seen = mirrored * surroundings(p, reflect(ray, normal));
    vec3 carried = vec3(1.0 - mirrored), outward, leaving = vec3(0.0);
    ray = refract(ray, normal, 1.0 / index);

    // Past the critical angle `refract` gives zero, and the ray bounces on.
    for (int face = 0; face < 5 && leaving == vec3(0.0); face++) {
        float travelled = crossGlass(p, ray, outward);
        p += travelled * ray;
        carried *= 1.0 - ABSORPTION * min(travelled, 2.0);
        seen += carried * bevelGlow(p);
        leaving = refract(ray, -outward, index);
        ray = reflect(ray, outward);
    }
    float escaping = 1.0 - reflectance(dot(leaving, outward));
    return seen + carried * escaping * surroundings(p, leaving);
}
// [/glass]

void main() {
    // Flaws in the glass scatter a trace of the beam.
    vec3 scattered = 0.004 * beamColour / (1.0 + 30.0 * position.z * position.z);
    pixel = finish(glass(position, normalize(position - eye)) + scattered);
}
