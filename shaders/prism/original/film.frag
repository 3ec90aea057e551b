// Fills the table of a thin film's colour, by path difference.

#include "prism/original/tint.glsl"

in vec2 uv;
out vec4 texel;

void main() {
    vec3 film = vec3(0.0), total = vec3(0.0);
    for (float wavelengthNm = 400.0; wavelengthNm < 700.0; wavelengthNm += 33.0) {
        float wave = sin(PI * LONGEST_PATH_NM * uv.x / wavelengthNm);
        film += tint(wavelengthNm) * wave * wave;
        total += tint(wavelengthNm);
    }
    texel = vec4(film / total, 1.0);
}
