// The surface of the glass. Rust gives LONGEST_PATH_NM, where the film's table ends.

uniform sampler2D filmTable;

const float GLASS_CLARITY = 0.7; // the share of the beams that shows through

// The three lamps of the room: above, to the right and behind the camera.
float lampsTowards(vec3 direction) {
    return 1.5 * smoothstep(0.85, 1.0, direction.y)
         + 0.8 * smoothstep(0.9, 1.0, direction.x)
         + 0.6 * smoothstep(0.92, 1.0, -direction.z);
}

vec3 filmColour(float pathNm) {
    return textureLod(filmTable, vec2(pathNm / LONGEST_PATH_NM, 0.5), 0.0).rgb;
}

// [shine]
// No light enters this glass. It mirrors three lamps, glows where `edge`
// is 1, and wears a thin film.
vec3 shine(vec3 ray, vec3 normal, float edge) {
    float cosine = clamp(-dot(normal, ray), 0.0, 1.0);
    vec3 mirrored = reflect(ray, normal);

    // Schlick's fit to Fresnel: 4% head on, and all of it at grazing.
    float fresnel = 0.04 + 0.96 * pow(1.0 - cosine, 5.0);
    vec3 glint = lampsTowards(mirrored) * fresnel + edge * vec3(0.9, 0.95, 1.0);

    // The film's two reflections interfere, by their difference in path.
    const float FILM_INDEX = 1.5;
    float thicknessNm = 500.0 + 300.0 * mirrored.y;
    float sineSquared = (1.0 - cosine * cosine) / (FILM_INDEX * FILM_INDEX);
    float pathNm = 2.0 * FILM_INDEX * thicknessNm * sqrt(1.0 - sineSquared);
    return 1.2 * glint * (0.5 + 0.7 * filmColour(pathNm));
}
// [/shine]
