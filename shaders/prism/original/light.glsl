// The summed light of all the beams, as the camera sees it.

#include "prism/camera.glsl"

uniform sampler2D lightMap;

vec3 beamLight() {
    return texture(lightMap, gl_FragCoord.xy / size).rgb;
}
