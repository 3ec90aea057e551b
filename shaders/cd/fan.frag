// The orders of orders.frag in a little haze, and where they land on the ruler.
// Millimetres from the lit spot.

#include "cd/map.glsl"

in vec2 point;
uniform float screenDistance, pixelSize;
out vec4 pixel;

// How far up the ruler the light lands.
const float BAND = 7.0;

void main() {
    vec2 reached = vec2(point.x, min(point.y, screenDistance));
    float r = length(reached) + 1e-3;
    vec3 colour = readMap(vec2(0.5 + 0.5 * reached.x / r, 0.0)).rgb;

    float above = point.y - screenDistance, beyond = abs(point.x) - SCREEN_REACH;
    float landed = clamp(min(min(above, BAND - above), -beyond) / pixelSize + 0.5, 0.0, 1.0);
    // Light that will miss the screen fades out of the drawing.
    float onTarget = clamp(8.0 * (SCREEN_REACH * point.y - screenDistance * abs(point.x))
        / (SCREEN_REACH * r) + 0.6, 0.0, 1.0) * clamp(-beyond / 12.0, 0.0, 1.0);
    float haze = clamp(0.5 - above / pixelSize, 0.0, 1.0) * onTarget / (1.0 + r / 260.0);
    pixel = vec4(colour * (haze + landed), 0.0);
}
