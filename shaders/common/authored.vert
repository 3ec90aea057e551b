// The screen triangle for an author's shader, in either version of GLSL.
#if __VERSION__ >= 300
#define attribute in
#define varying out
#endif

attribute vec2 corner;
varying vec2 v_texcoord; // 0 to 1 from the bottom left, under glslCanvas's name

void main() {
    v_texcoord = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
