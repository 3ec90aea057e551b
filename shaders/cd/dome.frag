// The wavefronts behind the slits, from the map of field.frag. The pattern is
// symmetric, so the map holds one side.

#include "cd/map.glsl"
#include "cd/slits.glsl"

in vec2 polar;
out vec4 pixel;

void main() {
    float r = max(polar.y, 1e-6);
    vec2 stored = readMap(vec2(abs(4.0 * polar.x / r - 1.0), sqrt(r))).xy;
    vec2 arrow = (255.0 * stored - 128.0) / 127.0;
    float phase = 2.0 * PI * fract(cycles - r * domeRadius);
    float height = dot(arrow, vec2(cos(phase), sin(phase)));
    float fade = min(40.0 * (1.0 - r), 1.0);
    pixel = vec4(backdrop + fade * crests(length(arrow), height), 1.0);
}
