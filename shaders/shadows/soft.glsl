// Percentage-closer soft shadows: find the blockers, then filter as widely as their penumbra.

#include "shadows/filtered.glsl"
#include "shadows/taps.glsl"

// [soft]
float filteredShare(float widestGap) {
    // 1. Search the cone from this point to the sun's disc, in rings of four
    // taps. A blocker is a texel that is nearer the sun, by some gap.
    Disc cone = searchDisc(widestGap * coneRadius);
    Blockers found = blockerAtCentre();
    vec2 spoke = FIRST_SPOKE;
    for (float ring = 0.0; ring < cone.rings; ring++, spoke = NEXT_SPOKE * spoke) {
        searchRing(cone, ring, spoke, found);
    }
    float share = 1.0 - found.count / found.taps;
    if (found.count > 0.0 && found.count < found.taps - 0.001) {
        // 2. The penumbra's radius is the gap times that of the sun.
        float gap = found.count / found.inverseGaps;
        Disc penumbra = filterDisc(gap * coneRadius, gap);
        share = 0.0;
        spoke = FIRST_SPOKE;
        for (float ring = 0.0; ring < penumbra.rings; ring++, spoke = NEXT_SPOKE * spoke) {
            share += compareRing(penumbra, ring, spoke);
        }
    }
    return share;
}
// [/soft]
