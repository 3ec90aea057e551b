// One face of the lamp, a screen or a stand.

#include "prism/camera.glsl"

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 outline;
layout(location = 2) in vec3 faceNormal;
layout(location = 3) in vec3 faceSideways;
layout(location = 4) in vec2 material;
out vec3 position;
out vec2 local;          // from -1 to 1 over the face
flat out float isDisc;
flat out vec3 normal;    // along its middle
flat out vec3 sideways;  // the normal at the side of a tube; zero if flat
flat out vec2 finishing; // albedo and gloss

void main() {
    position = corner;
    local = outline.xy;
    isDisc = outline.z;
    normal = faceNormal;
    sideways = faceSideways;
    finishing = material;
    gl_Position = project(corner);
}
