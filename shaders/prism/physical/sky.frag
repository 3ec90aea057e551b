// The bows over a landscape, with the sun behind the camera. The projection
// is stereographic, which keeps circles round. Rust gives WIDEST_ANGLE.

#include "prism/physical/finish.glsl"

in vec2 uv;
uniform vec2 corner; // of the picture, on the plane of projection
uniform vec2 extent;
uniform float pixelSize;
uniform vec3 antisolarPoint;
uniform sampler2D bowTable; // the light of the drops, by angle from that point
out vec4 pixel;

float hash(vec2 cell) {
    vec2 p = fract(cell * vec2(0.3719, 0.6173) + 0.13);
    return fract((p.x + 3.1) * (p.y + 5.7) * (p.x + p.y + 11.3) * 7.9);
}

float valueNoise(vec2 p) {
    vec2 cell = floor(p), share = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), share.x),
               mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), share.x), share.y);
}

// The height of a range of hills above the horizon.
float ridge(float x) {
    return sin(x) + 0.5 * sin(2.3 * x + 1.0) + 0.17 * sin(5.9 * x) + 0.05 * sin(14.3 * x);
}

// From 0 to 1: the billows of a layer of cloud, seen in perspective.
float billows(vec2 point) {
    vec2 layer = vec2(point.x, 1.0) / (max(point.y, 0.0) + 0.3) * vec2(2.5, 3.5);
    return 0.65 * valueNoise(layer) + 0.35 * valueNoise(2.7 * layer + 4.0);
}

vec3 stormCloud(vec2 point, float billow) {
    vec3 cloud = mix(vec3(0.006, 0.011, 0.026), vec3(0.04, 0.056, 0.095), billow * billow);
    return mix(cloud, vec3(0.085, 0.085, 0.105), exp(-9.0 * max(point.y, 0.0)));
}

// Three ranges, each nearer and less misty than the last, with sunlit crests.
vec3 overHills(vec3 sky, vec2 point) {
    for (float range = 0.0; range < 3.0; range++) {
        float top = 0.012 - 0.028 * range + 0.011 * ridge((9.0 - 2.0 * range) * point.x + 2.4 * range);
        vec3 land = mix(vec3(0.045, 0.055, 0.075), vec3(0.036, 0.05, 0.014), range / 2.0);
        land *= 0.12 + 0.88 * exp(-32.0 * max(top - point.y, 0.0));
        sky = mix(sky, land, clamp(0.5 + (top - point.y) / pixelSize, 0.0, 1.0));
    }
    return sky;
}

void main() {
    vec2 point = corner + uv * extent;
    float squared = dot(point, point);
    vec3 ray = vec3(2.0 * point, 1.0 - squared) / (1.0 + squared);
    float angle = acos(clamp(dot(ray, antisolarPoint), -1.0, 1.0));
    float billow = billows(point);
    vec3 rain = texture(bowTable, vec2(angle / WIDEST_ANGLE, 0.5)).rgb;
    vec3 light = stormCloud(point, billow) + (0.8 + 0.4 * billow) * rain;
    pixel = finish(point.y < 0.04 ? overHills(light, point) : light);
}
