// The data area as the source tutorial draws it, after Jos Stam, "Simulating
// Diffraction", GPU Gems, chapter 8. It is shown with no tone curve or gamma.

#include "cd/rig.glsl"
#include "cd/studio.glsl"

in vec2 point;
uniform float pitchUm, roughness, reflectance;
// 1 or 0, so that the lesson can show each term alone.
uniform float showsColour, showsHighlight, showsMirror;
out vec4 pixel;

// [orders]
// Three parabolas make a rainbow: blue at y = 0.25, red at 0.75.
vec3 bumps(float y) {
    vec3 offset = y - vec3(0.75, 0.5, 0.25);
    return max(1.0 - 16.0 * offset * offset, 0.0);
}

// h = L + V, with x along the radius and y along the track.
vec3 diffraction(vec3 h) {
    // The shortcut: the path difference is taken along the track,
    // though the tracks repeat along the radius.
    float pathUm = pitchUm * abs(h.y);
    vec3 colour = vec3(0.0);
    for (int n = 1; n <= 7; n++) {
        // Order n adds up at path / n; 0.5 to 1 um counts as visible.
        colour += bumps(2.0 * pathUm / float(n) - 1.0);
    }
    return 0.8 * colour;
}
// [/orders]

// [finish]
const vec3 GOLD = vec3(1.0, 0.7, 0.3);
const float BASE_GREY = 0.16;

vec3 shade(vec3 toLamp, vec3 toEye, float surroundings) {
    vec3 h = toLamp + toEye;

    // A facet mirrors the lamp if its normal is h. Grooves offer any
    // slope across the track, so only the slope along it counts.
    float slope = roughness * h.y / h.z;
    vec3 highlight = showsHighlight * GOLD * exp(-slope * slope);
    vec3 colour = BASE_GREY + showsColour * diffraction(h) + highlight;

    // Schlick's Fresnel term: more of the room at grazing angles.
    float c = 1.0 - dot(toEye, normalize(h));
    float fresnel = mix(c * c * c * c * c, 1.0, reflectance);
    return mix(colour, vec3(surroundings), showsMirror * fresnel);
}
// [/finish]

void main() {
    float surroundings = 0.25 + 1.4 * studio(point);
    pixel = vec4(shade(toward(lamps[0], point), toward(eye, point), surroundings), 1.0);
}
