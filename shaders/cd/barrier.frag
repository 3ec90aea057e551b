// The plane wave that arrives, and the barrier with its slits.

#include "cd/slits.glsl"

in vec2 point; // in dome radii
out vec4 pixel;

void main() {
    vec2 p = point * domeRadius;
    float fade = smoothstep(-0.2, -0.02, point.y) * clamp(5.0 - 5.0 * abs(point.x), 0.0, 1.0);
    vec3 light = crests(0.7 * fade, 0.7 * fade * cos(2.0 * PI * fract(cycles - p.y)));

    float middle = 0.5 * (slits - 1.0);
    float nearest = clamp(round(p.x / pitch + middle), 0.0, slits - 1.0) - middle;
    float open = clamp((0.5 * slitWidth - abs(p.x - nearest * pitch)) / pixelSize + 0.5, 0.0, 1.0);
    vec3 wall = mix(vec3(0.5 + 9.0 * point.y), 0.35 + 0.8 * tint, open);
    vec2 inside = clamp((vec2(1.05 - abs(point.x), point.y + 0.022)) * domeRadius / pixelSize + 0.5, 0.0, 1.0);
    pixel = vec4(mix(backdrop + light, wall, inside.x * inside.y), 1.0);
}
