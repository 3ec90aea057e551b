// What Shadertoy declares for a shader, and its call of mainImage().
uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform int iFrame;
uniform vec4 iMouse;
// Shaders read this to choose their quality; 0 is a modest device.
#define HW_PERFORMANCE 0

out vec4 luzOutput;
void mainImage(out vec4 colour, in vec2 pixel);

void main() {
    mainImage(luzOutput, gl_FragCoord.xy);
}
