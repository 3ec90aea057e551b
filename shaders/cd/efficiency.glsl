// How much light gets through the disc's cover, and into each order.

float cosInside(float cosine) {
    return sqrt(1.0 - (1.0 - cosine * cosine) / (COVER_INDEX * COVER_INDEX));
}

// The cover's reflectance for unpolarised light.
float fresnel(float cosine) {
    vec2 outer = cosine * vec2(1.0, COVER_INDEX);
    vec2 inner = cosInside(cosine) * vec2(COVER_INDEX, 1.0);
    vec2 amplitudes = (outer - inner) / (outer + inner);
    return 0.5 * dot(amplitudes, amplitudes);
}

// [efficiency]
// The share of the light that the pits send into order m.
float efficiency(float m, float wavelength, float cosIn, float cosOut) {
    // Light that meets a pit travels its depth twice, in and out,
    // through plastic. Half a wave of delay diffracts the most.
    float cosines = cosInside(cosIn) + cosInside(cosOut);
    float delay = COVER_INDEX * PIT_DEPTH * cosines;
    float depthFactor = sin(PI * delay / clamp(wavelength, SHORTEST_NM, LONGEST_NM));

    // A pit diffracts as a slit does. PIT_WIDTH is in pitches, and
    // close to 1/3, so the third order all but vanishes.
    float widthFactor = sin(PI * m * PIT_WIDTH) / (PI * m);

    float amplitude = depthFactor * widthFactor;
    return amplitude * amplitude;
}
// [/efficiency]
