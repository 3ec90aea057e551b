// For a face that nothing shades: it gets all of the sun that is above its own horizon.

#include "shadows/surface.glsl"

float sunlitShare() {
    return horizonVisibility;
}
