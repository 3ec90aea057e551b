// Percentage-closer filtering, over the nine texels round the point.

#include "shadows/filtered.glsl"

// [pcf]
// Compare first: 1 for each texel of a row that lets the light through.
vec3 passesInRow(float row) {
    vec3 stored = vec3(storedAt(vec2(-1.0, row) * texelSize),
                       storedAt(vec2(0.0, row) * texelSize),
                       storedAt(vec2(1.0, row) * texelSize));
    return step(shadowCoord.z - bias, stored);
}

float percentageCloser() {
    // Then average, over a square two texels wide round the point. It
    // covers the middle texel whole, and a part of each neighbour.
    vec2 inTexel = fract(shadowCoord.xy / texelSize);
    vec3 columns = vec3(1.0 - inTexel.x, 1.0, inTexel.x) / 2.0;
    vec3 rows = vec3(1.0 - inTexel.y, 1.0, inTexel.y) / 2.0;

    mat3 passes = mat3(passesInRow(-1.0), passesInRow(0.0), passesInRow(1.0));
    return dot(columns, passes * rows);
}
// [/pcf]

float filteredShare(float widestGap) {
    return percentageCloser();
}
