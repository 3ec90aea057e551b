// Percentage-closer soft shadows: find the blockers, then filter as widely as their penumbra.

#define READS_IN_LOOPS
#include "shadows/filtered.glsl"
#include "shadows/taps.glsl"

// [soft]
// Discs on the map are read in rings of four taps. `coneRadius` is that of
// the cone from a point to the sun's disc, for each unit of depth.
float filteredShare(float widestGap) {
    // Step 1: search that cone. A blocker is a texel that is nearer the sun
    // than the point, by a gap that the face's own slope cannot explain.
    Disc cone = searchDisc(widestGap * coneRadius);
    Blockers found = blockerAtCentre();
    for (Ring ring = FIRST_RING; ring.index < cone.rings; advance(ring)) {
        Taps taps = searchTaps(cone, ring);
        vec4 gaps = shadowCoord.z - storedAt(taps);
        tally(found, step(taps.bias, gaps), gaps, taps.weight);
    }

    // With no blockers it is full sun; with nothing else, full shadow.
    if (found.count == 0.0) return 1.0;
    if (found.misses == 0.0) return 0.0;

    // Step 2: the penumbra is the mean gap times the sun's angle. Compare
    // with the map over a disc that wide, and average the results.
    float gap = found.count / found.inverseGaps;
    Disc penumbra = filterDisc(gap * coneRadius, gap);
    float passed = 0.0;
    for (Ring ring = FIRST_RING; ring.index < penumbra.rings; advance(ring)) {
        Taps taps = evenTaps(penumbra, ring);
        passed += taps.weight * sharePassing(taps, shadowCoord.z - taps.bias);
    }
    return passed / penumbra.rings;
}
// [/soft]
