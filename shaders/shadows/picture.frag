// The finished picture. One of the filters comes before it.

#include "shadows/surface.glsl"

uniform float strength; // of the shadows, from 0 to 1

// [lights]
void main() {
    // A shadow takes away the sun's light and leaves the sky's. `inShade`
    // is this face under the sky alone, and `inSun` under sky and sun.
    float shadow = strength * (1.0 - sunlitShare());
    vec3 light = mix(inSun, inShade, shadow);

    // Light adds up linearly; the screen wants about its square root.
    pixel = vec4(sqrt(light), 1.0);
}
// [/lights]
