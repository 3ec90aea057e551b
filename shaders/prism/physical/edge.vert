// A thin strip along an edge of the glass, of even width on the picture.

#include "prism/camera.glsl"

layout(location = 0) in vec3 end;
layout(location = 1) in vec3 otherEnd;
layout(location = 2) in vec2 sideAndFacing; // each 1 or -1
out vec3 position;
out float across; // in half widths of the line
flat out float gleam;

const float HALF_WIDTH = 1.0 / 760.0; // of the picture's shorter side
const float REACH = 2.0;              // in half widths

void main() {
    vec4 here = project(end), there = project(otherEnd);
    vec2 along = (there.xy / there.w - here.xy / here.w) * size;
    along /= max(length(along), 1e-6);

    // A line too thin for the pixels is drawn wider and fainter.
    float wanted = HALF_WIDTH * min(size.x, size.y), halfWidth = max(wanted, 0.8);
    gleam = sqrt(wanted / halfWidth);

    // The strip's far end looks back along it, so its sides are swapped.
    across = REACH * sideAndFacing.x;
    vec2 pixels = vec2(-along.y, along.x) * sideAndFacing.y * across * halfWidth;
    position = end;
    gl_Position = here + vec4(2.0 * pixels / size * here.w, 0.0, 0.0);
}
