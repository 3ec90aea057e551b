// The map as a picture: black is near the sun and white is far.

uniform sampler2D depthMap;
uniform sampler2D groundMap; // the island, where a large map leaves it out
uniform float emptyOpacity;

in vec2 uv;
out vec4 pixel;

void main() {
    float stored = min(texture(depthMap, uv).r, texture(groundMap, uv).r);
    pixel = vec4(vec3(stored), 1.0) * (stored < 1.0 ? 1.0 : emptyOpacity);
}
