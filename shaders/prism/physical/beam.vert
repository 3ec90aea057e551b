// A sheet of light: a beam in the air, or its image on a screen.

#include "prism/camera.glsl"

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 cornerInAtlas;
layout(location = 2) in vec3 fading;
out vec3 atlasPoint;     // homogeneous
out float taper;         // the light has gone where this is 1 or -1
flat out float sharpness; // 0 to fade gently, 1 to end at an edge
flat out float gain;

void main() {
    atlasPoint = cornerInAtlas;
    taper = fading.x;
    sharpness = fading.y;
    gain = fading.z;
    gl_Position = project(corner);
}
