// Percentage-closer soft shadows: find the blockers, then filter as widely as their penumbra.

#include "shadows/filtered.glsl"
#include "shadows/taps.glsl"

// [soft]
// The map is read in rings of four taps, and wider discs take more rings.
// `coneRadius` is the sun's: its radius on the map for each unit of depth.
float filteredShare(float widestGap) {
    // Step 1: search the cone from this point to the sun's disc. A blocker
    // is a texel that is nearer the sun than the point, by some gap.
    Disc cone = searchDisc(widestGap * coneRadius);
    Blockers found = blockerAtCentre();
    vec2 spoke = FIRST_SPOKE;
    for (float ring = 0.0; ring < cone.rings; ring++) {
        searchRing(cone, ring, spoke, found);
        spoke = NEXT_SPOKE * spoke;
    }

    // With no blockers it is full sun; with nothing else, full shadow.
    float share = found.open / (found.open + found.count);
    if (found.count > 0.0 && found.open > 0.0) {
        // Step 2: the penumbra is the mean gap times the sun's angle. Over
        // a disc that wide, average the comparisons with the map.
        float gap = found.count / found.inverseGaps;
        Disc penumbra = filterDisc(gap * coneRadius, gap);
        share = 0.0;
        spoke = FIRST_SPOKE;
        for (float ring = 0.0; ring < penumbra.rings; ring++) {
            share += compareRing(penumbra, ring, spoke);
            spoke = NEXT_SPOKE * spoke;
        }
    }
    return share;
}
// [/soft]
