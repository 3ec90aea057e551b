// An upright film in a loop of wire. It drains, so it is thinnest at the top.

const float LOOP_RADIUS = 0.88;

float wedgeThicknessNm(vec2 point) {
    vec2 inLoop = point / LOOP_RADIUS;
    float reach = dot(inLoop, inLoop);
    // Thin patches rise along the wire and stir the bands there. The middle stays calm.
    float stirring = 0.75 * reach * reach * inLoop.x * inLoop.x + 0.05 * reach;
    float height = inLoop.y + stirring * (stirred(vec3(1.5 * inLoop, 0.0)).y - 1.5 * inLoop.y);
    // A narrow level strip holds exactly the chosen thickness, however coarse the pixels.
    height *= height * height / (height * height + 0.0012);
    return thickness * max(1.0 - 1.15 * height, 0.0);
}

vec3 wire(vec2 point, float across) {
    float roundness = sqrt(max(1.0 - across * across, 0.0));
    float glint = pow(max(roundness * 0.8 + across * 0.6 * point.y, 0.0), 6.0);
    return vec3(0.9, 0.95, 1.0) * (0.01 + 0.07 * roundness + 0.5 * glint);
}

void main() {
    const float WIRE_RADIUS = 0.014;
    vec2 point = picturePoint();
    float fromLoop = length(point) - LOOP_RADIUS;
    Film film = filmAt(wedgeThicknessNm(point), cos(radians(incidence)));
    // The lamp that it mirrors is brightest in the middle.
    float softBox = 1.0 - 0.75 * point.x * point.x;
    vec3 light = BACKDROP + EXPOSURE * softBox * reflected(film) * inside(fromLoop);

    // The stem hangs below the loop, and a tick on each side marks the centre's height.
    bool isOnStem = point.y < -LOOP_RADIUS && abs(point.x) < fromLoop;
    float fromWire = isOnStem ? point.x : fromLoop;
    light += 0.4 * stroke(point.y, 0.003) * stroke(fromLoop - 0.06, 0.025);
    pixel = vec4(mix(light, wire(point, fromWire / WIRE_RADIUS), stroke(fromWire, WIRE_RADIUS)), 1.0);
}
