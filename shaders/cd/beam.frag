// A laser beam in a little haze, and the spot where it ends. Millimetres.

in vec2 local;
in float span;
uniform vec3 tint;
uniform float strength, pixelSize, margin;
out vec4 pixel;

// A thin core, kept at least a pixel wide, in a glow that ends at the margin.
vec2 coreAndGlow(float away, float width) {
    float x = away / max(width, 0.8 * pixelSize);
    float edge = max(1.0 - away / margin, 0.0);
    return vec2(1.0 / (1.0 + x * x * x * x), edge * edge / (1.0 + 0.3 * away / width));
}

void main() {
    vec2 beam = coreAndGlow(length(vec2(local.x - clamp(local.x, 0.0, span), local.y)), 0.45);
    vec2 spot = coreAndGlow(length(local - vec2(span, 0.0)), 1.3);
    vec2 light = max(beam * strength * 0.9, spot * (0.45 + 0.9 * strength));
    pixel = vec4(tint * (light.x + 0.8 * light.y) + 0.6 * light.x * light.x, 0.0);
}
