// The glass as a signed distance function, and how a camera ray finds it.

#include "prism/original/shine.glsl"

// [march]
// The signed distance to the glass: positive outside, negative inside.
// `max` intersects shapes: three half-planes, then a slab along z.
float glassDistance(vec3 p) {
    float triangle = max(0.866025 * abs(p.x) + 0.5 * p.y, -p.y) - 0.35;
    return max(abs(p.z) - 0.55, triangle) - 0.012;
}

// Moves `p` along the ray, and says whether it has reached the glass.
bool march(inout vec3 p, vec3 ray) {
    const float TOUCHING = 0.0008, LEFT_BEHIND = 1.0;
    float gap = 0.0;
    int steps = 0;
    do {
        // Nothing is nearer than `gap`, so a step that long is safe.
        p += gap * ray;
        gap = glassDistance(p);
    } while (gap >= TOUCHING && dot(p, ray) < LEFT_BEHIND && ++steps < 90);
    return gap < TOUCHING;
}
// [/march]

// The distances at one `offset` along each axis.
vec3 distancesAround(vec3 p, float offset) {
    vec2 e = vec2(offset, 0.0);
    return vec3(glassDistance(p + e.xyy), glassDistance(p + e.yxy), glassDistance(p + e.yyx));
}

// One sample: the `light` of the beams, and the glass if the ray meets it.
vec3 marchedSample(vec3 origin, vec3 ray, vec3 light) {
    vec3 p = origin;
    if (!march(p, ray)) return light;
    vec3 normal = normalize(distancesAround(p, 0.002) - distancesAround(p, -0.002));

    // On a flat face, opposite samples cancel. On an edge they do not.
    float curvature = dot(distancesAround(p, 0.012) + distancesAround(p, -0.012), vec3(1.0));
    return GLASS_CLARITY * light + shine(ray, normal, smoothstep(0.004, 0.03, curvature));
}
