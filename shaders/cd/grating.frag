// The light that the tracks send to the eye, in a polar map of the data area:
// turns along u, radius along v. It varies slowly along the radius, so a map of
// a tenth as many texels as the disc has pixels holds it all.

#include "cd/efficiency.glsl"
#include "cd/glow.glsl"
#include "cd/rig.glsl"
#include "cd/sheen.glsl"
#include "cd/spectrum.glsl"

uniform vec2 mapSize;
uniform float pitch, lampSigma;
uniform float irradiance[MOST_LAMPS];
uniform vec3 lampColour;   // the source's own colour
uniform vec3 mirrorColour; // what is left of it in order zero
// 1 or 0, so that the lesson can show each condition alone.
uniform float showsColour, showsHighlight;
out vec4 pixel;

float gauss(float x, float variance) {
    return exp(-0.5 * x * x / variance) * inversesqrt(2.0 * PI * variance);
}

// The lamp's brightness from side to side. It has a Gaussian's area and
// variance, but a shade's clear edge.
float lampProfile(float x, float variance) {
    float squared = x * x / (PROFILE_WIDTH * PROFILE_WIDTH * variance);
    float shape = exp(-min(squared * squared, 30.0));
    return mix(0.15, shape, showsHighlight) * PROFILE_HEIGHT * inversesqrt(variance);
}

// [streak]
// h = L + V: h.x along the radius, h.y along the track. A lamp is not
// a point, so each of the two has a spread, given as a variance.
vec3 streak(vec2 h, vec2 variance, float cosIn, float cosOut) {
    // The cone condition: only the part of the lamp with h.y = 0 counts.
    float onCone = lampProfile(h.y, variance.y);
    if (onCone < 1e-3) return vec3(0.0);

    // The grating equation: the path difference is m wavelengths.
    float path = pitch * abs(h.x);
    float blur = pitch * sqrt(variance.x);
    float longestPath = min(path + 4.0 * blur, 2.0 * pitch);
    vec3 colour = vec3(0.0);
    for (float m = 1.0; m * SHORTEST_NM <= longestPath; m++) {
        float wavelength = path / m;
        // A unit of h.x holds pitch / m nanometres of the spectrum.
        colour += pitch / m * efficiency(m, wavelength, cosIn, cosOut)
            * blurredColour(wavelength, blur / m);
    }
    return onCone * colour;
}
// [/streak]

// The brightest channel, once the colour is lifted into the screen's gamut.
float peak(vec3 light) {
    return max(light.r, max(light.g, light.b)) - min(min(light.r, light.g), min(light.b, 0.0));
}

vec3 lampLight(float lampIrradiance, vec3 toLamp, vec3 toEye, float eyeFresnel) {
    // Seen from the disc, a round lamp is an ellipse in (L.x, L.y). Take the
    // part of it that meets the cone condition.
    float sigma2 = lampSigma * lampSigma;
    vec2 variance = sigma2 * (1.0 - toLamp.xy * toLamp.xy) + ROUGHNESS * ROUGHNESS;
    float covariance = -sigma2 * toLamp.x * toLamp.y;
    vec2 h = toLamp.xy + toEye.xy;
    h.x -= h.y * covariance / variance.y;
    variance.x -= covariance * covariance / variance.y;

    // In through the cover, off the aluminium, and out again.
    float throughput = METAL_REFLECTANCE * (1.0 - fresnel(toLamp.z)) * (1.0 - eyeFresnel);
    vec3 mirror = gauss(h.x, variance.x) * gauss(h.y, variance.y)
        * (eyeFresnel * lampColour + throughput * mirrorColour);
    vec3 orders = throughput * streak(h, variance, toLamp.z, toEye.z);
    vec3 coneAlone = vec3(0.15 * showsHighlight * lampProfile(h.y, variance.y));
    float lit = lampIrradiance * toLamp.z;

    // As on film, the faintest colours leave no trace.
    orders *= smoothstep(0.5 * FAINTEST_SEEN, 1.6 * FAINTEST_SEEN, lit * peak(orders));
    return lit * mix(coneAlone, orders + showsHighlight * mirror, showsColour);
}

void main() {
    // The first and last columns hold the same angle, so there is no seam.
    vec2 at = (gl_FragCoord.xy - 0.5) / (mapSize - 1.0);
    vec2 radial = vec2(cos(2.0 * PI * at.x), sin(2.0 * PI * at.x));
    vec2 point = radial * mix(DATA_START, DATA_END, at.y);
    vec3 toEye = toward(eye, point);
    float eyeFresnel = fresnel(toEye.z);

    vec3 radiance = vec3(0.0);
    for (int i = 0; i < lampCount; i++) {
        radiance += lampLight(irradiance[i], toward(lamps[i], point), toEye, eyeFresnel);
    }
    float silver = 0.1 * eyeFresnel + polishedSheen(radial, toEye);
    pixel = vec4(glow(radiance), sqrt(silver));
}
