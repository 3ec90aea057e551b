// The data area: the polar map of grating.frag, wrapped round the disc, over
// the room that the metal mirrors.

#include "cd/darkroom.glsl"
#include "cd/map.glsl"
#include "cd/table.glsl"

in vec2 point;
in vec2 polar;
uniform float showsMirror;
out vec4 pixel;

// A screen cannot make a streak as much brighter than the room as it really
// is. So the room fades by this much under a streak at full brightness.
const float OUTSHINING = 40.0;

void main() {
    float outward = (polar.y - DATA_START) / (DATA_END - DATA_START);
    vec4 stored = readMap(vec2(polar.x / polar.y, outward));

    // Squaring a display value is close enough to light for adding grey to it.
    vec4 light = stored * stored;
    float room = showsMirror * (darkroom(point) + light.a);
    float streak = max(light.r, max(light.g, light.b));
    pixel = vec4(sqrt(light.rgb + room / (1.0 + OUTSHINING * streak)) + dither(), 1.0);
}
