// The first pass, from the sun.

// [first-pass]
// The sun's camera is a box. This matrix takes the park into that box,
// from 0 to 1 on each axis: x and y across the map, z away from the sun.
uniform mat4 mapFromWorld;

layout(location = 0) in vec3 position;

void main() {
    vec3 shadowCoord = (mapFromWorld * vec4(position, 1.0)).xyz;

    // There is no colour to compute. The depth test keeps the smallest z
    // that lands on each texel, and that buffer is the shadow map.
    gl_Position = vec4(shadowCoord * 2.0 - 1.0, 1.0);
}
// [/first-pass]
