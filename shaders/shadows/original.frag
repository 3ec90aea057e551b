// The method of the post "Sombras" (2018), in our own words: one comparison, one constant bias.

uniform sampler2D depthMap;

flat in vec3 colour;
flat in float cosToSun; // between the face's normal and the sun
out vec4 pixel;

// [second-pass]
// The point through the sun's matrix: x and y on the map, z from the sun.
in vec3 shadowCoord;

const float BIAS = 0.00004;
const vec3 AMBIENT = vec3(0.3);
const vec3 SHADOW = vec3(0.2); // darker than the ambient light

void main() {
    // The nearest thing that the sun saw in this direction.
    float stored = texture(depthMap, shadowCoord.xy).r;

    // If this point is farther away than that, something is in between.
    bool isHidden = shadowCoord.z - BIAS > stored;

    vec3 light = AMBIENT + cosToSun;
    if (isHidden || cosToSun <= 0.0) light = SHADOW;

    pixel = vec4(colour * light, 1.0);
}
// [/second-pass]
