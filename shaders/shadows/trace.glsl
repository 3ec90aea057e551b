// The truth: 64 rays to the sun's disc, against the very solids that are drawn.

#include "shadows/disc.glsl"
#include "shadows/surface.glsl"

in vec3 exactCoord; // `shadowCoord` before the bias moved it

uniform sampler2D planes; // a row for each solid: its faces, then zeros
uniform sampler2D candidates; // a row for each cell of the map: solids that may shade it, then -1

// At a crease a pixel's centre may lie just off its own face and inside the next solid, which should
// not count. So rays start this many pixels along, but never farther than this depth.
const float START_IN_PIXELS = 0.7;
const float LATEST_START = 0.003;
const float BEYOND_THE_BOX = 2.0;

// Four rays at once, which move by `x` and `y` on the map for each unit towards the sun. A convex
// solid is the space behind all of its faces, so a ray hits it if it is in through every one before
// it is out by any. `widen` moves the faces out by that many radii of the sun's cone.
bvec4 hits(int solid, float start, vec4 x, vec4 y, vec4 widen) {
    vec4 enter = vec4(start), leave = vec4(BEYOND_THE_BOX);
    for (int face = 0; any(lessThan(enter, leave)); face++) {
        vec4 plane = texelFetch(planes, ivec2(face, solid), 0);
        if (plane.xyz == vec3(0.0)) break;

        float height = dot(plane, vec4(exactCoord, 1.0)) + SKIN;
        vec4 climb = plane.x * x + plane.y * y - plane.z - widen * length(plane.xy * coneRadius);

        // A ray that runs along a face counts as leaving it very slowly, so no infinity arises.
        vec4 leaves = step(0.0, climb), enters = 1.0 - leaves;
        vec4 crossing = clamp(height * (enters - leaves) / max(abs(climb), TINY), 0.0, BEYOND_THE_BOX);
        enter = max(enter, enters * crossing);
        leave = min(leave, crossing + enters * BEYOND_THE_BOX);
    }
    return lessThan(enter, leave);
}

float tracedShare() {
    float start = min(START_IN_PIXELS * length(fwidth(exactCoord)), LATEST_START);
    ivec2 cell = clamp(ivec2(exactCoord.xy * float(RAY_CELLS)), 0, RAY_CELLS - 1);
    int row = cell.y * RAY_CELLS + cell.x;
    float share = horizonVisibility > 0.0 ? 1.0 : 0.0;
    uvec4 stopped = uvec4(0); // a bit for each ray
    for (int index = 0; share > 0.0; index++) {
        int solid = int(texelFetch(candidates, ivec2(index, row), 0).r);
        if (solid < 0) break;

        // One ray settles most solids: it misses even the widened one, or hits even the narrowed.
        bvec4 bounds = hits(solid, start, vec4(0.0), vec4(0.0), vec4(1.0, -1.0, 1.0, 1.0));
        bool hitsWidened = bounds.x, hitsNarrowed = bounds.y;
        if (hitsNarrowed) share = 0.0;

        float rings = hitsWidened && !hitsNarrowed ? float(RAY_RINGS) : 0.0;
        for (Ring ring = FIRST_RING; ring.index < rings; advance(ring)) {
            vec4 arms = vec4(ring.spoke, -ring.spoke) * evenSpan(ring, float(RAY_RINGS));
            bvec4 hit = hits(solid, start, arms * coneRadius.x, arms.yzwx * coneRadius.y, vec4(0.0));
            uvec4 fresh = uvec4(hit) & ~(stopped >> int(ring.index));
            stopped |= fresh << int(ring.index);
            share -= dot(vec4(fresh), vec4(0.25 / float(RAY_RINGS)));
        }
    }
    return share;
}
