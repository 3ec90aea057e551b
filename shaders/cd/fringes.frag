// What a distant screen would show in each direction, and its graph, both bent
// round the dome.

#include "cd/slits.glsl"

in vec2 polar;
uniform vec2 graph; // the radii of intensity 0 and 1
out vec4 pixel;

void main() {
    float r = polar.y, px = pixelSize / domeRadius;
    float angle = 2.0 * PI * (0.25 - polar.x / r);
    // One sample on either side of the pixel keeps a steep curve unbroken.
    vec2 paths = pitch * sin(angle + vec2(-0.6, 0.6) * px);
    // A peak that falls between the two must still reach its height.
    float order = round(paths.x);
    if (paths.x < order && order < paths.y) {
        paths = order - paths.x < paths.y - order ? vec2(order, paths.y) : vec2(paths.x, order);
    }
    vec2 intensity = vec2(farField(slits, paths.x), farField(slits, paths.y));
    float mean = 0.5 * (intensity.x + intensity.y);

    float height = (r - graph.x) / (graph.y - graph.x), unit = (graph.y - graph.x) / px;
    float slope = unit * (intensity.y - intensity.x) / 1.2;
    float above = (height - mean) * unit * inversesqrt(1.0 + slope * slope);
    float reach = clamp((max(intensity.x, intensity.y) - height) * unit + 2.0, 0.0, 1.0);
    float line = reach * clamp(0.0016 / px + 0.6 - abs(above), 0.0, 1.0) * step(-2.0, height * unit);
    float fill = step(0.0, height) * step(above, 0.0) * (0.06 + 0.45 * height);

    float screen = clamp((0.02 - abs(r - 1.03)) / px + 0.5, 0.0, 1.0);
    vec3 lit = 0.09 + tint * sqrt(mean) + 0.45 * mean * mean;
    pixel = vec4(mix(backdrop + tint * fill + (0.5 + 0.45 * tint) * line, lit, screen), 1.0);
}
