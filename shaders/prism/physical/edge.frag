// The gleam of a bevel, which also hides the stair-steps of its faces.

in vec3 position;
in float across;
flat in float gleam;
out vec4 pixel;

const vec3 GLEAM_COLOUR = vec3(0.86, 0.93, 1.0);

void main() {
    // A polished edge catches the lamps only here and there along its length.
    float wave = 0.5 + 0.5 * sin(dot(position, vec3(-3.1, 2.6, -3.4)));
    float coverage = exp(-across * across);
    pixel = vec4(GLEAM_COLOUR * gleam * (0.3 + 0.95 * wave * wave * wave), 1.0) * coverage;
}
