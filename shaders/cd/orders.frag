// The colour that the disc sends each way from a narrow beam of mixed light, as
// a map of one row: the sine of the angle runs along it, from -1 to 1.

#include "cd/efficiency.glsl"
#include "cd/glow.glsl"
#include "cd/spectrum.glsl"

uniform vec2 mapSize;
uniform float pitch, incidence, exposure;
uniform float divergence; // the beam's spread, in sines
out vec4 pixel;

void main() {
    float sine = 2.0 * (gl_FragCoord.x - 0.5) / (mapSize.x - 1.0) - 1.0;
    float cosine = sqrt(max(1.0 - sine * sine, 0.0));
    float path = pitch * abs(sine - sin(incidence));
    vec3 light = vec3(0.0);
    for (float m = 1.0; m * SHORTEST_NM <= path; m++) {
        // The root keeps faint orders in view, as for the laser's beams.
        float share = sqrt(efficiency(m, path / m, cos(incidence), cosine));
        light += share / m * blurredColour(path / m, pitch * divergence / m);
    }
    pixel = vec4(glow(exposure * light), 1.0);
}
