// What the wider filters share. One read of a coarse grid, which src/scenes/shadows/casters.rs
// fills, settles most points: only those near the edge of a shadow are filtered.

#include "shadows/surface.glsl"

uniform sampler2D casterGrid;

// No blocker is more than `widestGap` nearer the sun than the point.
float filteredShare(float widestGap);

float sunlitShare() {
    vec4 cell = texture(casterGrid, shadowCoord.xy);
    float nearest = cell.r, nearestSolid = 255.0 * cell.g, secondNearest = cell.b, umbra = cell.a;

    // A convex solid cannot shade itself.
    float nearestOther = abs(nearestSolid - ownSolid) < 0.5 ? secondNearest : nearest;
    float share = horizonVisibility * step(shadowCoord.z - bias, umbra);
    if (share > 0.0 && shadowCoord.z > nearestOther) {
        share = min(share, filteredShare(shadowCoord.z - nearest));
    }
    return share;
}
