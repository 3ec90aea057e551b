// The traced shadows, and where the map disagrees with them. One of the filters comes before it.

#include "shadows/trace.glsl"

uniform bool showsError;
uniform bool isMeasuring; // the error as a plain grey, for adding up

const vec3 TOO_LIGHT = vec3(1.0, 0.62, 0.2);
const vec3 TOO_DARK = vec3(0.36, 0.62, 1.0);
const float GHOST_BRIGHTNESS = 0.16;

void main() {
    float traced = tracedShare();
    vec3 colour = vec3(traced);
    if (showsError) {
        float excess = sunlitShare() - traced;
        // A ghost of the park says where each error lies.
        vec3 ghost = vec3(GHOST_BRIGHTNESS * sqrt(mix(inShade.g, inSun.g, traced)));
        vec3 marked = mix(ghost, excess > 0.0 ? TOO_LIGHT : TOO_DARK, min(2.0 * abs(excess), 1.0));
        colour = isMeasuring ? vec3(abs(excess)) : marked;
    }
    pixel = vec4(colour, 1.0);
}
