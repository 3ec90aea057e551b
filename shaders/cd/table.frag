// The table around the disc.

#include "cd/table.glsl"

in vec2 point;
out vec4 pixel;

void main() {
    pixel = vec4(table(point), 1.0);
}
