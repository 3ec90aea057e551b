// The camera of both models.

uniform vec3 eye;
uniform mat4 clipFromWorld;
uniform mat3 rayFromClip; // takes (x, y, 1), from -1 to 1 across the picture
uniform vec2 size;        // of the target, in pixels

vec4 project(vec3 point) {
    return clipFromWorld * vec4(point, 1.0);
}

vec3 rayThrough(vec2 pixel) {
    return normalize(rayFromClip * vec3(2.0 * pixel / size - 1.0, 1.0));
}
