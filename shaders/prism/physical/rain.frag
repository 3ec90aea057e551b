// The air round the drop: a dark cloud, with the haze of the rays in it.

#include "prism/physical/finish.glsl"

in vec2 uv;
uniform sampler2D glowMap;
out vec4 pixel;

const vec3 CLOUD_COLOUR = vec3(0.006, 0.01, 0.021);
const vec2 BRIGHTEST_AT = vec2(0.7, 0.7);

void main() {
    vec2 offset = uv - BRIGHTEST_AT;
    float cloud = 1.0 / (1.0 + 9.0 * dot(offset, offset));
    pixel = finish(CLOUD_COLOUR * cloud * cloud + texture(glowMap, uv).rgb);
}
