#version 300 es
// Opens every author's shader. Our own main(), in closing.glsl, calls theirs.
precision highp float;
precision highp int;

vec4 luzOpaque(vec3 colour) {
    return vec4(colour, 1.0);
}

#define main luzAuthorsMain
