// The colours of bands.frag, fanning out from the slits to a curved screen.

#include "cd/map.glsl"
#include "cd/slits.glsl"

in vec2 polar; // in dome radii
uniform vec2 screen; // its inner and outer radii
out vec4 pixel;

void main() {
    float r = max(polar.y, 1e-4), px = pixelSize / domeRadius;
    vec3 colour = readMap(vec2(abs(4.0 * polar.x / r - 1.0), 0.0)).rgb;

    // Close to the slits the colours have not yet parted.
    float aperture = ((slits - 1.0) * pitch + slitWidth) / domeRadius;
    float mixed = aperture * aperture / (aperture * aperture + r * r);
    vec3 air = mix(colour * (1.0 - 0.38 * r), tint, mixed) * clamp((1.0 - r) / px, 0.0, 1.0);

    float onScreen = clamp(min(r - screen.x, screen.y - r) / px + 0.5, 0.0, 1.0);
    pixel = vec4(mix(backdrop + air, 0.04 + 0.96 * colour, onScreen), 1.0);
}
