// The ground under a wide sun. Most of it reads the mask that ground-mask.frag drew; only the sharp
// shadows near each foot go back to the map.

#include "shadows/taps.glsl"

in vec3 screenCoord; // x and y from 0 to 1, times w

uniform sampler2D groundMask;

float sunlitShare() {
    vec4 mask = texture(groundMask, screenCoord.xy / screenCoord.z);
    float share = mask.r, narrowWeight = mask.g, wideWeight = mask.a;

    // An edge may be so sharp that it passes between the mask's texels.
    float between = step(wideWeight, 0.0) * share * (1.0 - share);
    if (narrowWeight + between > 0.0) {
        float texels = WIDEST_NARROW_RADIUS * mask.b / max(narrowWeight, TINY);
        vec2 radius = texels * texelSize * coneRadius / coneRadius.x;
        Disc penumbra = filterDisc(radius, radius.x / coneRadius.x);
        penumbra.rings = 1.0;
        Taps taps = evenTaps(penumbra, FIRST_RING);
        float sharp = min(sharePassing(taps, shadowCoord.z - taps.bias), horizonVisibility);
        share = mix(sharp, share, wideWeight);
    }
    return share;
}
