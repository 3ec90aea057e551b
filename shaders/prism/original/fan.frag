// Fills the table of the fan's light.

#include "prism/original/beams.glsl"
#include "prism/original/tint.glsl"

in vec2 uv;
out vec4 texel;

// [fan]
// The light of 44 coloured beams. `fan` goes from 0 to 1 as they open.
vec3 fanLight(vec3 ray) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < 44; i++) {
        float wavelengthNm = 400.0 + 300.0 * (float(i) + 0.5) / 44.0;

        // No refraction here: the slope is a straight line in wavelength.
        float k = (wavelengthNm - 580.0) / 200.0;
        vec3 direction = vec3(1.0, -0.12 - 0.55 * k * fan, 0.08 * k);
        vec3 span = normalize(direction) * 9.0 * min(1.5 * fan, 1.0);

        // A bright core and a faint halo, by distance from the beam.
        Approach near = closestApproach(ray, EXIT, span);
        float width = 0.0012 + 0.0009 * max(near.depth - 4.0, 0.0);
        float core = 0.2 * exp(-near.distanceSquared / width);
        float halo = 0.001 / (30.0 * near.distanceSquared + 0.01);
        light += tint(wavelengthNm) * (core + halo);
    }
    return light * min(3.0 * fan, 1.0);
}
// [/fan]

void main() {
    texel = vec4(fanLight(rayThrough(pixelFromTable(uv))), 1.0);
}
