// The room that the original model reflects: grey walls and long soft boxes.

#include "cd/rig.glsl"

// A soft-edged band, 1 at x = 0 and 1/2 at x = +-1.
float softBox(float x) {
    float x2 = x * x, x4 = x2 * x2;
    return 0.55 / (1.0 + x4 * x4 * x4) + 0.45 / (1.0 + x2);
}

// The radiance that a flat mirror at this point sends to the eye.
float studio(vec2 point) {
    vec3 ray = normalize(vec3(point - eye.xy, eye.z));
    float across = dot(ray, vec3(-0.5, 0.8, -0.33));
    return 0.06
        + 0.62 * softBox((across - 0.125) / 0.115)
        + 0.42 * softBox((across + 0.23) / 0.07)
        + 0.4 * softBox((across - 0.55) / 0.11);
}
