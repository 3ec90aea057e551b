// Narkowicz's fit of the ACES film curve (2016). It follows common/tone.glsl.
vec4 acesToPixel(vec3 light) {
    vec3 x = max(light, 0.0);
    vec3 shown = x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
    return vec4(encodeSrgb(min(shown, 1.0)), 1.0);
}
