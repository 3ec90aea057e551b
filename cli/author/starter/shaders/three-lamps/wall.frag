#version 300 es
precision highp float;

uniform vec2 resolution;
uniform float spread;
uniform bool blueLamp;

out vec4 colour;

const vec3 RED = vec3(1.0, 0.0, 0.0);
const vec3 GREEN = vec3(0.0, 1.0, 0.0);
const vec3 BLUE = vec3(0.0, 0.0, 1.0);
const float RADIUS = 0.44;

// How much of a lamp's light reaches a point of the wall, from 0 to 1.
float spot(vec2 point, float degrees) {
    vec2 centre = spread * vec2(cos(radians(degrees)), sin(radians(degrees)));
    float away = distance(point, centre) / RADIUS;
    float disc = 1.0 - smoothstep(0.94, 1.0, away);
    return disc * (0.9 - 0.25 * away * away) + 0.04 * exp(-1.5 * away * away);
}

void main() {
    // In metres: the wall is 2.2 m high.
    vec2 point = 2.2 * (gl_FragCoord.xy - 0.5 * resolution) / resolution.y;
    point.y += 0.25 * spread;

    // [sum]
    vec3 light = RED * spot(point, 90.0);
    light += GREEN * spot(point, 210.0);
    if (blueLamp) light += BLUE * spot(point, 330.0);

    // A screen expects its values with a gamma of about 2.2.
    colour = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
    // [/sum]
}
