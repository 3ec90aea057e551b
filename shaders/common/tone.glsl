// From linear light to a pixel, keeping its hue.

// [tone]
// No screen can show a pure wavelength: in sRGB it has a negative channel.
// Light is added up with those negatives, and only here, at the very end,
// is just enough white mixed in to lift them to zero.
vec3 toneMap(vec3 light) {
    light -= min(min(light.r, light.g), min(light.b, 0.0));

    // All three channels are scaled alike, so the hue stays. Dim light is
    // left as it is, and bright light approaches 1.
    float peak = max(light.r, max(light.g, light.b));
    float scale = inversesqrt(1.0 + peak * peak);
    float shown = peak * scale;

    // Very bright light pales towards white, as it does on film.
    float paling = peak * peak / (peak * peak + 150.0);
    return mix(light * scale, vec3(shown), paling);
}
// [/tone]

// The sRGB curve. Square roots stand in for its costly power, to within a
// fifth of an 8-bit step.
vec3 encodeSrgb(vec3 linear) {
    vec3 root = sqrt(linear);
    vec3 curve = 0.29894 * sqrt(root) + 0.8343 * root - 0.05664 * linear - 0.07733;
    return mix(curve, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

vec4 toPixel(vec3 light) {
    return vec4(encodeSrgb(toneMap(light)), 1.0);
}
