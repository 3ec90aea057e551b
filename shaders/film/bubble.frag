// A bubble of radius 1 in a photographer's studio.

uniform vec3 eye;
uniform mat3 cameraAxes;
uniform float cameraScale;

// The light that comes from a direction: a wide soft box overhead, and walls that are darkest
// behind the camera.
float studio(vec3 direction) {
    const vec3 SOFT_BOX = vec3(-0.4, 0.91, -0.1);
    float facing = max(dot(direction, SOFT_BOX), 0.0);
    float softBox = facing * facing * facing * (0.45 + smoothstep(0.62, 0.7, facing));
    float walls = 0.003 + 0.014 * (1.0 - direction.z) * (1.0 - direction.z);
    return walls + 1.15 * softBox;
}

// The room behind, far out of focus: a glow, and discs where small lamps stand.
vec3 background(vec2 point) {
    vec2 grid = mat2(1.7, 0.8, -0.8, 1.7) * point + 0.3 * eye.xy;
    vec3 random = fract(97.0 * ripple(floor(grid) * mat3x2(0.37, 0.11, 0.23, 0.59, 0.71, 0.43) + 0.13));
    float radius = 0.14 + 0.24 * random.z;
    float fromLamp = length(fract(grid) - radius - random.xy * (1.0 - 2.0 * radius));
    float disc = (1.0 - smoothstep(0.75 * radius, radius, fromLamp)) * random.x;
    vec3 tint = mix(vec3(0.05, 0.024, 0.006), vec3(0.004, 0.012, 0.026), step(0.3, random.z));
    return BACKDROP + (vec3(0.002, 0.005, 0.009) + tint * disc) / (1.0 + dot(point, point));
}

// [drainage]
// The film's thickness at a point of the bubble, whose radius is 1.
float bubbleThicknessNm(vec3 point) {
    // Currents carry the liquid about, and its thickness with it.
    float height = stirred(point).y;

    // Gravity drains the top and swells the bottom.
    return thickness * max(1.0 - 0.6 * height, 0.0);
}
// [/drainage]

vec3 wall(vec3 point, vec3 ray, float cosIncidence) {
    Film film = filmAt(bubbleThicknessNm(point), cosIncidence);
    return reflected(film) * studio(reflect(ray, point));
}

void main() {
    vec2 point = picturePoint();
    vec3 ray = normalize(cameraAxes * vec3(point * cameraScale, 1.0));
    float along = -dot(eye, ray);
    vec3 nearest = eye + along * ray;
    float missedBy = length(nearest);

    // A ray meets both walls of a sphere at the same angle. At the rim it stays short of
    // grazing, where Fresnel's r is 1 and the finesse has no bound.
    float cosIncidence = sqrt(max(1.0 - missedBy * missedBy, 0.02));
    float coverage = inside((missedBy - 1.0) / (along * cameraScale));

    // The near wall, then the far one, dimmed so that the eye can tell them apart. As a loop,
    // it lets a renderer with no GPU skip the second wall for the rays that miss.
    vec3 light = vec3(0.0);
    float side = -1.0;
    do {
        vec3 onWall = nearest + side * cosIncidence * ray;
        light += (side < 0.0 ? 1.0 : 0.6) * wall(onWall, ray, cosIncidence);
        side += 2.0;
    } while (side < 2.0 && coverage > 0.0);
    pixel = vec4(background(point) + EXPOSURE * coverage * light, 1.0);
}
