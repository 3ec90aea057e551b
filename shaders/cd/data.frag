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
// is. So the room fades out as a streak rises to this level.
const float OUTSHINES = 0.75;

void main() {
    float outward = (polar.y - DATA_START) / (DATA_END - DATA_START);
    vec4 stored = readMap(vec2(polar.x / polar.y, outward));

    // Squaring a display value is close enough to light for adding grey to it.
    vec4 light = stored * stored;
    float room = showsMirror * (darkroom(point) + light.a);
    float streak = max(light.r, max(light.g, light.b));
    float fade = max(1.0 - streak / OUTSHINES, 0.0);
    pixel = vec4(sqrt(light.rgb + room * fade * fade) + dither(), 1.0);
}
