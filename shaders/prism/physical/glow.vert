// Covers all that is near a line on the bench, for its glow or its shadow.

#include "prism/camera.glsl"

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 place;
layout(location = 2) in vec4 tint;
out vec2 offset; // along the line and across it, in units of its reach
flat out float lineLength;
flat out vec4 colour; // light to add, and how much of the room's to take away

void main() {
    offset = place.xy;
    lineLength = place.z;
    colour = tint;
    gl_Position = project(corner);
}
