// Malus's law for glslCanvas: the right half is seen through a second polariser.
#ifdef GL_ES
precision mediump float;
#endif

uniform vec2 u_resolution;
uniform float u_time;
uniform float turn;

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution;
    float passed = pow(cos(6.2831853 * turn), 2.0);
    gl_FragColor = vec4(vec2(st.x < 0.5 ? 1.0 : passed), 0.1 * u_time, 1.0);
}
