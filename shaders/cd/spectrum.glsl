// The source's spectrum, from a table with wavelength along u and blur along v.

uniform sampler2D spectrum;

// The source's colour per nm at a wavelength, blurred by a Gaussian. Each row
// spans the visible range and four of its blurs on either side.
vec3 blurredColour(float wavelength, float blur) {
    blur = max(blur, LEAST_BLUR);
    float span = LONGEST_NM - SHORTEST_NM + 8.0 * blur;
    float middle = 0.5 * (SHORTEST_NM + LONGEST_NM);
    vec2 at = vec2(0.5 + (wavelength - middle) / span, log(blur / LEAST_BLUR) / BLUR_SPAN);
    return textureLod(spectrum, at, 0.0).rgb / span;
}
