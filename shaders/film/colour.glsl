// From a film's reflectance to a colour, in linear sRGB.

uniform int source;
uniform float wavelength; // nm

const int WHITE = 0;

// Sixteen wavelengths, evenly spaced in frequency, as a film's fringes are.
const vec4 VIOLETS_NM = vec4(410.0, 421.0, 432.0, 444.0);
const vec4 BLUES_NM = vec4(457.0, 471.0, 485.0, 501.0);
const vec4 GREENS_NM = vec4(517.0, 534.0, 553.0, 573.0);
const vec4 REDS_NM = vec4(595.0, 618.0, 643.0, 670.0);

// The colour of each one's share of daylight (D65) to the CIE 1931 observer.
// All sixteen add up to white.
const mat4x3 VIOLETS_RGB = mat4x3(
     0.0033, -0.0029,  0.0207,
     0.0118, -0.0105,  0.0772,
     0.0222, -0.0207,  0.1617,
     0.0259, -0.0272,  0.2484);
const mat4x3 BLUES_RGB = mat4x3(
     0.0090, -0.0187,  0.2711,
    -0.0254,  0.0078,  0.2015,
    -0.0604,  0.0453,  0.0996,
    -0.1053,  0.1054,  0.0343);
const mat4x3 GREENS_RGB = mat4x3(
    -0.1544,  0.1990, -0.0045,
    -0.1303,  0.2699, -0.0255,
     0.0038,  0.2641, -0.0324,
     0.2272,  0.1809, -0.0273);
const mat4x3 REDS_RGB = mat4x3(
     0.4488,  0.0528, -0.0157,
     0.4566, -0.0202, -0.0067,
     0.2153, -0.0197, -0.0019,
     0.0520, -0.0054, -0.0004);

// [daylight]
// Each wavelength brings its own colour, as much of it as the film reflects.
// A matrix holds the colours of four, so one product adds them up.
vec3 reflectedDaylight(Film film) {
    vec3 colour = vec3(0.0);
    colour += VIOLETS_RGB * reflectance(film, VIOLETS_NM);
    colour += BLUES_RGB * reflectance(film, BLUES_NM);
    colour += GREENS_RGB * reflectance(film, GREENS_NM);
    colour += REDS_RGB * reflectance(film, REDS_NM);
    return colour;
}
// [/daylight]

// 1 at a sample's own wavelength, and 0 from its neighbours on.
vec4 nearness(vec4 samplesNm, float nm) {
    const float SPACING = (1.0 / VIOLETS_NM.x - 1.0 / REDS_NM.w) / 15.0;
    return max(1.0 - abs(1.0 / (SPACING * samplesNm) - 1.0 / (SPACING * nm)), 0.0);
}

// The colour of one wavelength, with its strongest channel at 1.
vec3 spectralColour(float nm) {
    nm = clamp(nm, VIOLETS_NM.x, REDS_NM.w);
    vec3 colour = VIOLETS_RGB * nearness(VIOLETS_NM, nm)
        + BLUES_RGB * nearness(BLUES_NM, nm)
        + GREENS_RGB * nearness(GREENS_NM, nm)
        + REDS_RGB * nearness(REDS_NM, nm);
    colour = max(colour, 0.0);
    return colour / max(colour.r, max(colour.g, colour.b));
}

vec3 lampColour() {
    vec3 pure = spectralColour(wavelength);
    return source == WHITE ? vec3(1.0) : pure;
}

// What a film reflects of the chosen light. A renderer with no GPU runs both sides of a branch,
// and runs them quicker without one.
vec3 reflected(Film film) {
    vec3 ofOneColour = lampColour() * reflectance(film, vec4(wavelength)).x;
    vec3 ofWhite = reflectedDaylight(film);
    return source == WHITE ? ofWhite : ofOneColour;
}
