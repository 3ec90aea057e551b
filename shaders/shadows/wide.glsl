// The soft filter under a wide sun. Its taps are many, and far apart beside a texel, so they need
// not blend four texels each.

#define UNBLENDED_TAPS
#include "shadows/soft.glsl"
