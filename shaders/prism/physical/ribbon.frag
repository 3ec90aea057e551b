// The light of one ray, added to that of the other colours in its beam.

uniform float flatness; // 0 for a thin beam, 1 for a wide one with sharp sides
in float offset;
in float halfWidth;
in float spread;
flat in vec3 colour;
out vec4 light;

// A Gaussian, or for a wide beam a super-Gaussian, which has a flat top.
float bellCurve(float x) {
    float squared = x * x;
    return exp(-squared * mix(1.0, squared * squared, flatness));
}

// [ribbon]
// Rust has traced this ray. `colour` is its wavelength's CIE colour, times
// the power that the Fresnel equations have left it.
void main() {
    // `offset` is the distance from the ray. Dividing by the width keeps
    // the power: a wider ribbon is a dimmer one.
    float width = halfWidth;
    float profile = bellCurve(offset / width) / width;

    // A fan that has spread 30 times is 30 times dimmer. Like the eye, we
    // make up for part of that, alike for every colour.
    const float ADAPTATION = 0.4;
    float exposure = pow(spread, ADAPTATION);

    // Pure colours have negative channels. They stay, to cancel in the sum.
    light = vec4(colour * profile * exposure, 0.0);
}
// [/ribbon]
