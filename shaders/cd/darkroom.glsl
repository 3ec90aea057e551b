// The room that the physical disc mirrors: dark walls and a few panels of light
// with sharp edges. It is grey, so any colour on the disc is diffraction.

#include "cd/rig.glsl"

// A panel that starts sharply at x = 0 and fades away toward x = 1.
float panel(float x, float edge) {
    float fade = clamp(1.0 - x, 0.0, 1.0);
    return clamp(x / edge, 0.0, 1.0) * fade * fade * fade;
}

// The radiance that a flat mirror at this point sends to the eye.
float darkroom(vec2 point) {
    vec3 ray = normalize(vec3(point - eye.xy, eye.z));
    float across = dot(ray, vec3(-0.62, 0.72, -0.31));
    float along = dot(ray, vec3(0.78, 0.58, -0.23));
    float falloff = 1.0 / (1.0 + 22.0 * along * along);
    float panels = 0.5 * panel((across - 0.06) / 0.2, 0.012)
        + 0.16 * panel((-0.15 - across) / 0.1, 0.03)
        + 0.3 * panel((across - 0.42) / 0.25, 0.012)
        + 0.3 * panel((-0.36 - across) / 0.25, 0.012);
    return 0.005 + falloff * (0.012 + panels);
}
