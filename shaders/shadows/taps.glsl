// The soft filter's reads of the map, a ring of four at a time.

#include "shadows/disc.glsl"
#include "shadows/surface.glsl"

uniform sampler2DShadow comparedMap; // the same map; a read compares four texels and blends
uniform float mostRings;

// The most that the ground's mask can hold, in texels.
const float WIDEST_NARROW_RADIUS = 16.0;

// That of the last penumbra filtered, if any was.
vec2 filterRadius = vec2(0.0);

struct Disc {
    vec2 radius; // on the map
    float rings; // need not be whole: the last fades in, so that no seam shows where one is added
    float tilt; // how much nearer the sun the face itself is at the rim
};

// Wider discs take more rings. The bias already covers the face's tilt across the first texel.
Disc discOf(vec2 radius, float texelsPerRing) {
    float rings = clamp(radius.x / (texelsPerRing * texelSize), 1.0, mostRings);
    return Disc(radius, rings, length(depthSlope * (radius - texelSize)));
}

Disc searchDisc(vec2 radius) {
    return discOf(radius + SEARCH_MARGIN * texelSize, 2.0 * TEXELS_PER_RING);
}

// On a grazing face the tilt could reach past the blockers themselves, so the gap limits it.
Disc filterDisc(vec2 radius, float gap) {
    Disc disc = discOf(max(radius, texelSize), TEXELS_PER_RING);
    disc.tilt = min(disc.tilt, MOST_TILT * gap);
    filterRadius = disc.radius;
    return disc;
}

// One ring's four taps lie at these two offsets from the point, and at their opposites.
struct Taps {
    vec2 first;
    vec2 second;
    float bias; // grown by the face's tilt out to there
    float weight;
};

Taps tapsAt(Disc disc, Ring ring, float span) {
    vec2 arm = span * ring.spoke;
    return Taps(arm * disc.radius, vec2(-arm.y, arm.x) * disc.radius, bias + disc.tilt * span,
                min(disc.rings - ring.index, 1.0));
}

Taps evenTaps(Disc disc, Ring ring) {
    return tapsAt(disc, ring, evenSpan(ring, disc.rings));
}

// Near blockers cover little of the disc but decide the sharp edges, so these crowd to its centre.
Taps searchTaps(Disc disc, Ring ring) {
    float along = min((ring.index + 1.0) / disc.rings, 1.0);
    return tapsAt(disc, ring, along * along);
}

vec4 storedAt(Taps taps) {
    return vec4(storedAt(taps.first), storedAt(taps.second),
                storedAt(-taps.first), storedAt(-taps.second));
}

struct Blockers {
    float count; // of the taps that met one
    float misses; // and of those that did not
    float inverseGaps; // the sum of 1 / gap: a harmonic mean favours the near, sharp blockers
};

Blockers blockerAtCentre() {
    float gap = shadowCoord.z - storedAt(vec2(0.0)), count = step(bias, gap);
    return Blockers(count, 1.0 - count, count / max(gap, TINY));
}

void tally(inout Blockers found, vec4 blocks, vec4 gaps, float weight) {
    float count = blocks.x + blocks.y + blocks.z + blocks.w;
    found.count += weight * count;
    found.misses += weight * (4.0 - count);
    found.inverseGaps += weight * dot(blocks, 1.0 / max(gaps, TINY));
}

// The share of the four texels round this place that store `depth` or more. Zero gradients read
// the top level; Direct3D cannot run `textureLod` on a shadow sampler inside a loop.
float passesAt(vec2 offset, float depth) {
#ifdef UNBLENDED_TAPS
    return step(depth, storedAt(offset));
#else
    return textureGrad(comparedMap, vec3(shadowCoord.xy + offset, depth), vec2(0.0), vec2(0.0));
#endif
}

float sharePassing(Taps taps, float depth) {
    return 0.25 * (passesAt(taps.first, depth) + passesAt(taps.second, depth) +
                   passesAt(-taps.first, depth) + passesAt(-taps.second, depth));
}
