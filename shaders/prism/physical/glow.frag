// The light that a beam scatters onto the bench, or the soft shadow of a
// solid. Both are smooth, so their target is tiny.

in vec2 offset;
flat in float lineLength;
flat in vec4 colour;
out vec4 light;

void main() {
    // A bell across the line. Along it, one line fades in as the last fades out.
    float across = max(1.0 - offset.y * offset.y, 0.0);
    float along = smoothstep(-1.0, 1.0, offset.x) - smoothstep(-1.0, 1.0, offset.x - lineLength);
    light = colour * along * across * across * across * across;
}
