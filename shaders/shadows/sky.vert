// The backdrop: bands round the horizon, each from one skyline up to the next, so that no pixel is
// drawn twice. The lowest are ranges of mountains far below the park, and the rest are sky.

uniform mat3 clipFromDirection;
uniform mat3 sunAxes;
uniform float sunRadius;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 valley;
uniform vec3 sunLight;

out vec3 colour;

const int RANGES = 4;
const int SUN = BANDS - 1; // the last band is its disc, at its true size
const float SUN_GLOW = 0.11;

// How high a line stands, as a tangent. The numbers are the landscape's, and were chosen by eye.
float skyline(int line, int segment) {
    if (line == 0) return -1.6;
    float above = float(line - RANGES);
    if (above > 0.0) return 0.012 * exp2(above) * above;
    float place = float(segment % SEGMENTS) + 17.0 * above;
    float peaks = sin(place * 0.61) + 0.7 * sin(place * 1.48) + 0.45 * sin(place * place);
    return -0.06 + above * (0.05 - 0.018 * above) + peaks * (0.011 - 0.004 * above);
}

void main() {
    int band = gl_InstanceID, segment = gl_VertexID >> 1, isTop = gl_VertexID & 1;
    int line = band + isTop;
    // Only the mountains need every corner; fewer, wider triangles draw faster.
    if (band != SUN && (line == 0 || line > RANGES)) segment -= segment % 5;
    float angle = 2.0 * PI * float(segment % SEGMENTS) / float(SEGMENTS);
    vec3 direction = vec3(sin(angle), skyline(line, segment), cos(angle));

    float sunward = 0.5 + 0.5 * dot(normalize(direction), sunAxes[2]);
    vec3 haze = horizon + SUN_GLOW * sunward * sunward * sunward * sunLight;
    if (band < RANGES) {
        // Haze pales the far ranges, and gathers at the foot of each.
        float nearness = (float(RANGES - band) + 0.6 * float(isTop) - 0.5) / float(RANGES);
        colour = mix(haze, valley, min(nearness, 1.0));
    } else {
        colour = mix(zenith, haze, exp(-3.2 * (direction.y + 0.06)));
    }
    if (band == SUN) {
        direction = sunAxes * vec3(direction.xz * sunRadius * float(isTop), 1.0);
        colour = vec3(1.0, 0.98, 0.9);
    }
    vec3 clip = clipFromDirection * direction;
    gl_Position = vec4(clip.xy, 0.99999 * clip.z, clip.z); // behind everything
}
