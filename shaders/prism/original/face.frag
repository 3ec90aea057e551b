// A flat face is smooth and its depth is known: one sample, and no march.

#include "prism/original/finish.glsl"
#include "prism/original/light.glsl"
#include "prism/original/shine.glsl"

in vec3 position;
flat in vec3 normal;
out vec4 pixel;

void main() {
    vec3 ray = normalize(position - eye);
    pixel = finish(GLASS_CLARITY * beamLight() + shine(ray, normal, 0.0));
}
