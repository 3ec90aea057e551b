// One comparison with one texel.

#include "shadows/surface.glsl"

float sunlitShare() {
    return horizonVisibility * step(shadowCoord.z - bias, storedAt(vec2(0.0)));
}
