#version 300 es
precision highp float;

uniform vec2 resolution; // The picture's size, in pixels.
uniform float time;      // The place on the timeline, in seconds.

out vec4 colour;

void main() {
    // From -1 at the bottom of the picture to 1 at the top, with 0 at its centre.
    vec2 point = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;

    float radius = 0.5 + 0.2 * sin(time);
    float spot = 1.0 - smoothstep(0.0, radius, length(point));
    colour = vec4(spot * vec3(1.0, 0.85, 0.6), 1.0);
}
