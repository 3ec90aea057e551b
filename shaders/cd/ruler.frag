// The screen, ruled in millimetres from the foot of the disc's normal.

in vec2 point;
in vec2 local;
in float span;
uniform float pixelSize, margin;
out vec4 pixel;

float inside(float distanceMm) {
    return clamp(distanceMm / pixelSize + 0.5, 0.0, 1.0);
}

// Marks too close for the pixels fade out.
float marks(float every, float top, float width) {
    float away = abs(point.x - every * round(point.x / every));
    float legible = clamp(0.5 * every / pixelSize - 1.0, 0.0, 1.0);
    return legible * inside(max(width, 0.35 * pixelSize) - away) * inside(top - local.y);
}

void main() {
    float ink = max(
        max(0.5 * marks(1.0, -7.5, 0.1), 0.7 * marks(5.0, -5.0, 0.12)),
        max(0.8 * marks(10.0, -2.5, 0.15), marks(50.0, 0.5, 0.22)));
    float face = 0.15 - 0.004 * local.y + 0.14 * inside(abs(local.y) - margin + 1.2);
    vec3 colour = mix(face * vec3(1.0, 1.03, 1.12), vec3(0.88), ink);
    float cover = inside(margin - 0.7 - max(abs(local.y), abs(local.x - 0.5 * span) - 0.5 * span));
    pixel = vec4(colour, 1.0) * cover;
}
