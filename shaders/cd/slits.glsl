// A row of slits along x, lit from below. Lengths are in wavelengths.

#include "cd/far-field.glsl"

uniform float slits, pitch, slitWidth;
uniform float domeRadius; // how far the picture follows the wave
uniform float cycles;     // time, in periods
uniform float pixelSize;
uniform float crestContrast; // 0 for a mixture of wavelengths, which has no crests
uniform vec3 tint, backdrop;

// A wave of this amplitude and present height, drawn as bright crests. With few
// pixels to a wavelength, narrow crests widen into a plain sine. They melt into
// their mean only near two pixels, where no picture could hold them.
vec3 crests(float amplitude, float height) {
    float sine = 0.5 + 0.5 * height / (amplitude + 1e-4);
    float narrow = 0.14 + sine * sine * sine;
    float crest = mix(narrow, 0.9 * sine, clamp(8.0 * pixelSize - 1.2, 0.0, 1.0));
    float contrast = crestContrast * clamp(5.0 - 10.0 * pixelSize, 0.0, 1.0);
    float light = amplitude * (0.45 + 0.75 * amplitude) * mix(0.45, crest, contrast);
    float glare = light * light;
    return tint * light + 0.5 * glare * glare;
}
