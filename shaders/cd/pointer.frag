// The laser pointer: a black barrel with a steel nose. Millimetres from the nose.

in vec2 local;
in float span;
uniform vec3 tint;
uniform float pixelSize;
out vec4 pixel;

void main() {
    float radius = clamp(2.4 + 0.4 * local.x, 2.0, 4.4);
    float away = max(abs(local.y) - radius, abs(local.x - 0.5 * span) - 0.5 * span);
    float side = local.y / radius;
    float shine = exp(-14.0 * (side - 0.4) * (side - 0.4)) + 0.4 * side * side * side * side;
    float steel = 1.0 - smoothstep(0.0, pixelSize, min(local.x - 8.0, span - 3.0 - local.x));
    vec3 colour = vec3(mix(0.1 + 0.3 * shine, 0.36 + 0.6 * shine, steel));
    float band = 1.0 - smoothstep(0.0, pixelSize, abs(local.x - 12.0) - 0.8);
    colour = mix(colour, tint * (0.55 + 0.45 * shine), band);
    pixel = vec4(min(colour, 1.0), 1.0) * clamp(0.5 - away / pixelSize, 0.0, 1.0);
}
