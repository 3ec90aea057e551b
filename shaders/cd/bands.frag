// The colour that slits send each way in white light, or under a lamp, as a map
// of one row: the angle from straight ahead runs along it.

#include "cd/far-field.glsl"
#include "cd/glow.glsl"

uniform vec2 mapSize;
uniform float slits, pitchNm, exposure;
uniform vec4 lines[MOST_LINES]; // linear rgb, and the wavelength in nm
uniform int lineCount;
out vec4 pixel;

// [bands]
// Different wavelengths do not interfere. Each makes its own fringes,
// and their light adds up.
vec3 bands(float angle) {
    float pathNm = pitchNm * sin(angle);
    vec3 light = vec3(0.0);
    for (int i = 0; i < lineCount; i++) {
        vec3 colour = lines[i].rgb;
        float wavelengthNm = lines[i].a;
        light += colour * farField(slits, pathNm / wavelengthNm);
    }
    return light;
}
// [/bands]

void main() {
    float angle = 0.5 * PI * (gl_FragCoord.x - 0.5) / (mapSize.x - 1.0);
    pixel = vec4(glow(exposure * bands(angle)), 1.0);
}
