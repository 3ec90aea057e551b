// No shadows: every face that points at the sun gets all of it.

#include "shadows/surface.glsl"

float sunlitShare() {
    return 1.0;
}
