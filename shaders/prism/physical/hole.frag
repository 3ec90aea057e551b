// A screw hole, whose chamfer catches the light on its far side.

in vec2 offset;
flat in vec2 towardsEye;
flat in float lit;
out vec4 pixel;

const float BORE = 0.78; // of the radius; the rest is the chamfer
const vec3 CHAMFER_COLOUR = vec3(0.2, 0.22, 0.27);

void main() {
    float radius = length(offset), blur = fwidth(radius) + 1e-4;
    float inHole = clamp(0.5 + (1.0 - radius) / blur, 0.0, 1.0);
    float inBore = clamp(0.5 + (BORE - radius) / blur, 0.0, 1.0);
    float facing = max(0.45 - 0.9 * dot(offset, towardsEye), 0.0);
    vec3 chamfer = CHAMFER_COLOUR * facing * lit * (inHole - inBore);
    pixel = vec4(chamfer, 0.7 * inHole * min(3.0 * lit, 1.0));
}
