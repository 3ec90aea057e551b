// How much light a soap film in air reflects.

const float PI = 3.14159265;
const float INDEX = 1.33;

// [film]
struct Film {
    float pathNm; // the back reflection's extra optical path
    vec2 finesse; // 4r² / (1 − r²)², for s and p polarised light
};

Film filmAt(float thicknessNm, float cosOutside) {
    // Snell's law gives the angle inside.
    float sinSquared = (1.0 - cosOutside * cosOutside) / (INDEX * INDEX);
    float cosInside = sqrt(1.0 - sinSquared);

    // Fresnel's amplitudes r at the front face, for s and p.
    vec2 air = vec2(cosOutside, cosInside);
    vec2 soap = INDEX * vec2(cosInside, cosOutside);
    vec2 r = (air - soap) / (air + soap);

    vec2 finesse = 4.0 * r * r / ((1.0 - r * r) * (1.0 - r * r));
    return Film(2.0 * INDEX * thicknessNm * cosInside, finesse);
}
// [/film]

// [airy]
// The share of the light that is reflected, at four wavelengths at once.
vec4 reflectance(Film film, vec4 wavelengthsNm) {
    // One turn of phase for each wavelength that fits in the extra path.
    vec4 phase = 2.0 * PI * film.pathNm / wavelengthsNm;

    // The front reflection turns over, so with no phase the two cancel.
    vec4 agreement = 0.5 - 0.5 * cos(phase);

    // Airy's formula sums every bounce between the faces.
    vec4 s = film.finesse.x * agreement;
    vec4 p = film.finesse.y * agreement;
    return 0.5 * (s / (1.0 + s) + p / (1.0 + p));
}
// [/airy]
