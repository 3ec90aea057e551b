// The flat faces of a solid.

#include "prism/camera.glsl"

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 faceNormal;
out vec3 position;
flat out vec3 normal;

void main() {
    position = corner;
    normal = faceNormal;
    gl_Position = project(corner);
}
