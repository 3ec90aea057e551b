#version 300 es
// A glass marble, raymarched through a camera, with the names that a lectures site gives things.
precision highp float;

uniform vec2 uRes;
uniform float uTime;
uniform vec3 uCamPos;
uniform mat3 uCamRot;
uniform float uFov;
uniform float uRadius, uGlow;
out vec4 o;

float marble(vec3 p) { return length(p) - uRadius; }

void main() {
    vec2 uv = (2. * gl_FragCoord.xy - uRes) / uRes.y;
    vec3 rd = normalize(uCamRot * vec3(uv * uFov, 1.));
    // [march]
    float t = 0.;
    for (int i = 0; i < 96; i++) {
        float d = marble(uCamPos + t * rd);
        if (d < 1e-4 || t > 40.) break;
        t += d;
    }
    // [/march]
    vec3 n = normalize(uCamPos + t * rd);
    o = vec4(t < 40. ? uGlow * (.5 + .5 * n) : vec3(0., 0., .05 * uTime), 0.);
}
