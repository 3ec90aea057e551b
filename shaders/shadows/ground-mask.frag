// The ground's soft shadows at a low resolution, for masked.glsl to read. The soft filter comes
// before it.

#include "shadows/taps.glsl"

void main() {
    vec2 stepAcross = dFdx(shadowCoord.xy), stepUp = dFdy(shadowCoord.xy);
    float share = sunlitShare();

    // A penumbra that is narrower than one of these pixels must be filtered again at full size.
    vec2 radius = max(filterRadius, TINY);
    float pixelInRadii = max(length(stepAcross / radius), length(stepUp / radius));
    float isFiltered = step(TINY, filterRadius.x), isNarrow = isFiltered * step(1.0, pixelInRadii);
    float narrowRadius = isNarrow * filterRadius.x / (WIDEST_NARROW_RADIUS * texelSize);
    pixel = vec4(share, isNarrow, narrowRadius, isFiltered - isNarrow);
}
