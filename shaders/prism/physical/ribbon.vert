// Lays one ray's strip in its beam's tile of the atlas.

layout(location = 0) in vec3 atlasPoint; // homogeneous, from 0 to 1
layout(location = 1) in vec3 shape;
layout(location = 2) in vec3 rayColour;
out float offset;     // from the ray's axis
out float halfWidth;  // out to 1/e of its brightness
out float spread;     // how many beam widths its fan has opened
flat out vec3 colour; // linear, and negative where sRGB falls short

void main() {
    offset = shape.x;
    halfWidth = shape.y;
    spread = shape.z;
    colour = rayColour;
    gl_Position = vec4(2.0 * atlasPoint.xy - atlasPoint.z, 0.0, atlasPoint.z);
}
