// Two neighbouring slits, enlarged: the wave that each sends one way, the extra
// path of the further one, and what the two add up to.

#include "cd/slits.glsl"

in vec2 point;       // in dome radii
uniform vec3 pair;   // the left slit, and the gap to the right one
uniform vec2 direction;
out vec4 pixel;

const float HEIGHT = 0.02, APART = 0.19, TOGETHER = 0.41;

// A stroke of this half-width, for a pixel this far from its middle.
float stroke(float away, float width) {
    float px = pixelSize / domeRadius;
    return clamp((max(width, 0.5 * px) - abs(away)) / px + 0.5, 0.0, 1.0);
}

float between(float x, float from, float to) {
    return stroke(x - 0.5 * (from + to), 0.5 * (to - from));
}

// A wave along x, which has already travelled `lag` at x = 0.
float wave(vec2 p, float lag, float height) {
    float k = 2.0 * PI * pitch / pair.z;
    float phase = k * (p.x + lag) - 2.0 * PI * cycles;
    float slope = height * k * sin(phase);
    float away = (p.y - height * cos(phase)) * inversesqrt(1.0 + slope * slope);
    return min(stroke(away, 0.003), stroke(p.y, abs(height) + 0.003));
}

void main() {
    // From the right slit: x along the direction, y across it toward the left slit.
    vec2 offset = point - pair.xy - vec2(pair.z, 0.0);
    vec2 p = vec2(dot(offset, direction), dot(offset, vec2(-direction.y, direction.x)));
    float extra = pair.z * direction.x, across = pair.z * direction.y;
    vec2 left = p - vec2(0.0, across);

    float waves = max(
        wave(p, 0.0, HEIGHT) * between(p.x, 0.0, APART),
        wave(left, extra, HEIGHT) * between(p.x, -extra, APART));
    float sum = wave(p - vec2(0.0, 0.5 * across), 0.5 * extra, 2.0 * HEIGHT * cos(PI * pitch * direction.x))
        * between(p.x, APART + 0.03, TOGETHER);
    float front = stroke(p.x, 0.0012) * between(p.y, 0.0, across) * step(0.4, fract(40.0 * p.y));
    float wall = stroke(offset.y + 0.008, 0.008) * between(offset.x, -pair.z - 0.09, 0.09)
        * (1.0 - stroke(abs(offset.x + 0.5 * pair.z) - 0.5 * pair.z, 0.125 * pair.z));

    pixel = vec4(0.3 + 0.7 * tint, 1.0) * waves + vec4(max(max(sum, 0.7 * front), 0.45 * wall));
    pixel = mix(pixel, vec4(1.0, 0.72, 0.33, 1.0), stroke(left.y, 0.006) * between(p.x, -extra, 0.0));
}
