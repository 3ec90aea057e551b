// The original's second pass: each corner as the camera sees it, and as the sun does.

uniform mat4 clipFromWorld;
uniform mat4 mapFromWorld;
uniform mat3 sunAxes; // the last points at the sun

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint;

out vec3 shadowCoord;
flat out vec3 colour;
flat out float cosToSun;

void main() {
    shadowCoord = (mapFromWorld * vec4(position, 1.0)).xyz;
    colour = paint.rgb;
    cosToSun = dot(normal, sunAxes[2]);
    gl_Position = clipFromWorld * vec4(position, 1.0);
}
