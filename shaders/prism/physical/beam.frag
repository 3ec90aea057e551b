// Shows a beam from its tile of the atlas, where its colours have been summed.

#include "common/tone.glsl"

uniform sampler2D atlas;
in vec3 atlasPoint;
in float taper;
flat in float sharpness;
flat in float gain;
out vec4 pixel;

void main() {
    float squared = taper * taper;
    float gentle = max(1.0 - squared, 0.0);
    float abrupt = 1.0 - smoothstep(0.8, 1.0, squared);
    float fade = mix(gentle * gentle * gentle * gentle, abrupt * abrupt, sharpness);
    vec3 shown = toPixel(gain * fade * textureProj(atlas, atlasPoint).rgb).rgb;

    // Bright light hides what is behind it, and so keeps its hue.
    pixel = vec4(shown, max(shown.r, max(shown.g, shown.b)));
}
