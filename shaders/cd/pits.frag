// The tracks under a microscope. Lengths are in pitches, and the tracks run
// along x. The pits are random, but keep to a CD's rules of length.

in vec2 uv;
uniform vec2 halfView;
uniform float pixelSize, opacity;
out vec4 pixel;

// Pits and the flats between them are whole numbers of this length, from 3 up.
const float BIT = 0.174;
// Each stretch of this many bits holds one pit.
const float STRETCH = 11.0;
const float WALL = 0.075;

// Two numbers from 0 to 1, the same on every device.
vec2 random(int track, int stretch) {
    uint bits = uint(track + 65536) * 2654435761u + uint(stretch + 65536) * 2246822519u;
    bits = (bits ^ (bits >> 15)) * 3266489917u;
    return vec2((bits >> 8) & 255u, bits >> 24) / 256.0;
}

// From the nearest point of the nearest pit's centre line.
vec2 fromPit(vec2 point) {
    float track = round(point.y);
    float bits = point.x / BIT + STRETCH * fract(0.618 * track);
    float stretch = floor(bits / STRETCH);
    vec2 draw = random(int(track), int(stretch));
    float span = 3.0 + floor(6.0 * draw.x);
    float start = 1.5 + floor((9.0 - span) * draw.y);
    float x = (bits - STRETCH * stretch - start) * BIT, cap = 0.5 * PIT_WIDTH;
    return vec2(x - clamp(x, cap, span * BIT - cap), point.y - track);
}

void main() {
    vec2 clip = 2.0 * uv - 1.0;
    vec2 offset = fromPit(clip * halfView);
    float away = length(offset), edge = away - 0.5 * PIT_WIDTH;
    float soft = max(WALL, pixelSize);

    // A wall is bright where it faces the light, which comes from the top left.
    float inside = clamp(0.5 - edge / soft, 0.0, 1.0);
    float facing = dot(offset, vec2(0.5, -0.87)) / (away + 1e-4);
    float wall = 4.0 * inside * (1.0 - inside) * WALL / soft;
    float shade = inside * clamp(0.5 - 0.5 * facing * away / (0.5 * PIT_WIDTH), 0.0, 1.0);
    float relief = 1.0 - 0.5 * inside - 0.3 * shade + wall * (0.15 + 0.75 * facing);

    // Tracks too close for the pixels melt into their mean.
    relief = mix(relief, 0.9, clamp(3.0 * pixelSize - 0.9, 0.0, 1.0));
    vec2 fromLight = clip - vec2(-0.15, 0.1);
    float light = 0.6 / (1.0 + 1.5 * dot(fromLight, fromLight));
    vec3 metal = mix(vec3(0.62, 0.76, 1.0), vec3(0.93, 0.97, 1.0), min(2.0 * light * relief, 1.0));
    pixel = vec4(metal * light * relief, 1.0) * opacity;
}
