// The method's steps laid bare: the stored depth, the sunlit share, and the map's texels. One of the
// filters comes before it.

#include "shadows/surface.glsl"

uniform bool showsDepth;
uniform bool showsMask;
uniform bool showsTexels;
uniform float strength;

const vec3 GRID_COLOUR = vec3(0.1, 0.15, 0.45);
const float GRID_OPACITY = 0.4;

// The texels' borders, a pixel wide. Where they crowd together they fade, before they can alias.
float texelBorders() {
    vec2 texels = shadowCoord.xy / texelSize, perPixel = max(fwidth(texels), TINY);
    vec2 line = 1.0 - min(abs(fract(texels + 0.5) - 0.5) / perPixel, 1.0);
    line *= 1.0 - smoothstep(0.2, 0.5, perPixel);
    return max(line.x, line.y);
}

void main() {
    float borders = texelBorders();
    vec3 colour;
    if (showsDepth) {
        colour = vec3(storedAt(vec2(0.0)));
    } else {
        float share = sunlitShare();
        colour = showsMask ? vec3(share) : sqrt(mix(inSun, inShade, strength * (1.0 - share)));
    }
    if (showsTexels && !showsMask) colour = mix(colour, GRID_COLOUR, GRID_OPACITY * borders);
    pixel = vec4(colour, 1.0);
}
