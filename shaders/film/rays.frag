// The film in cross-section, to scale, and beside it the two reflected waves and their sum.

const float NM_PER_UNIT = 2400.0;
const float WAVE_HALF_WIDTH = 0.005;
const vec3 FRONT_INK = vec3(1.5, 0.8, 0.2);
const vec3 BACK_INK = vec3(0.25, 0.5, 1.9);

float clock() {
    return -PI * time;
}

// A sine curve drawn round an axis. `at` is along that axis, then across it.
float waveCurve(vec2 at, float amplitude, float wavenumber, float phase, float halfWidth) {
    float height = amplitude * sin(wavenumber * at.x + phase);
    // Dividing by the curve's length for each step keeps steep stretches as bold as level ones.
    float slopeSquared = wavenumber * wavenumber * (amplitude * amplitude - height * height);
    return stroke((at.y - height) * inversesqrt(1.0 + slopeSquared), halfWidth);
}

// A ray with its wave, from `start` on for `reach`.
float ray(vec2 point, vec2 start, vec2 direction, float reach, float wavenumber, float phase) {
    vec2 offset = point - start;
    vec2 at = vec2(dot(offset, direction), dot(offset, vec2(-direction.y, direction.x)));
    float wave = waveCurve(at, 0.028, wavenumber, phase, WAVE_HALF_WIDTH);
    return max(wave, 0.12 * stroke(at.y, 0.002)) * stroke(at.x - 0.5 * reach, 0.5 * reach);
}

vec3 crossSection(vec2 point, float cosIncidence, float nm, vec3 lamp) {
    const float REACH = 0.85;
    float depth = thickness / NM_PER_UNIT;
    float wavenumber = 2.0 * PI * NM_PER_UNIT / nm;
    vec2 outside = vec2(sqrt(max(1.0 - cosIncidence * cosIncidence, 0.0)), cosIncidence);
    vec2 within = vec2(outside.x / INDEX, sqrt(1.0 - outside.x * outside.x / (INDEX * INDEX)));
    float crossing = depth / within.y;
    // Head on, the three rays would lie on one line, so they are drawn apart.
    float apart = 0.16 * max(1.0 - 3.0 * outside.x, 0.0);
    vec2 entry = vec2(-crossing * within.x - apart, 0.0);
    float lag = INDEX * wavenumber * crossing;

    float slab = stroke(point.y + 0.5 * depth, 0.5 * depth);
    float faces = max(stroke(point.y, 0.002), stroke(point.y + depth, 0.002));
    vec3 light = vec3(0.008, 0.016, 0.034) * slab + vec3(0.12, 0.16, 0.24) * faces;

    // The front reflection mirrors the incoming ray, so folding the picture draws both. Only this
    // reflection, off the denser side, turns over.
    float fromFold = point.x - entry.x - 0.5 * apart;
    bool isLeaving = fromFold > 0.0;
    float frontWave = ray(vec2(abs(fromFold), point.y), vec2(0.5 * apart, 0.0), outside, REACH,
        isLeaving ? wavenumber : -wavenumber, clock() + (isLeaving ? PI : 0.0));
    light += (isLeaving ? FRONT_INK : lamp) * frontWave;

    // Inside, the way back up mirrors the way down. Above, the back reflection goes on.
    bool isAbove = point.y > 0.0;
    bool isRising = point.x > 0.0;
    float backWave = ray(
        isAbove ? point : vec2(abs(point.x), point.y),
        -entry,
        isAbove ? outside : -within,
        isAbove ? REACH : crossing,
        wavenumber * (isAbove ? 1.0 : isRising ? -INDEX : INDEX),
        clock() + (isAbove || isRising ? 2.0 * lag : 0.0));
    light += BACK_INK * backWave;
    return light * clamp((0.68 - abs(point.x)) * 12.0, 0.0, 1.0);
}

// One wavelength has a row for each reflection and one for their sum. White light has a row for
// each of three colours, with all three waves in it.
vec3 sums(vec2 point, Film film, float row, float nm, vec3 colour) {
    const float AMPLITUDE = 0.062;
    float wavenumber = 2.0 * PI * NM_PER_UNIT / (1.6 * nm);
    float phase = 2.0 * PI * film.pathNm / nm;
    bool isWhite = source == WHITE;
    vec3 shown = isWhite ? vec3(0.3, 0.3, 1.0) : vec3(equal(vec3(row), vec3(0.0, 1.0, 2.0)));

    float front = waveCurve(point, AMPLITUDE, wavenumber, clock() + PI, WAVE_HALF_WIDTH);
    float back = waveCurve(point, AMPLITUDE, wavenumber, clock() + phase, WAVE_HALF_WIDTH);
    float sumAmplitude = 2.0 * AMPLITUDE * sin(0.5 * phase);
    float sum = waveCurve(point, sumAmplitude, wavenumber, clock() + 0.5 * (phase + PI), 0.009);
    vec3 light = shown.x * front * FRONT_INK + shown.y * back * BACK_INK;
    light += 0.03 * stroke(point.y, 0.002);
    return mix(light, 1.6 * colour, shown.z * sum);
}

void main() {
    const vec2 SECTION_AT = vec2(-0.62, -0.1);
    const vec2 FIRST_ROW_AT = vec2(0.72, 0.66);
    const vec2 SWATCH_AT = vec2(0.72, -0.78);
    const float ROW_HEIGHT = 0.46;
    const float HALF_WIDTH = 0.52;
    vec2 point = picturePoint();
    float cosIncidence = cos(radians(incidence));
    Film film = filmAt(thickness, cosIncidence);
    bool isWhite = source == WHITE;
    vec3 lamp = lampColour();

    float row = clamp(round((FIRST_ROW_AT.y - point.y) / ROW_HEIGHT), 0.0, 2.0);
    vec2 inRow = point - FIRST_ROW_AT + vec2(0.0, row * ROW_HEIGHT);
    float rowNm = isWhite ? 630.0 - 90.0 * row : wavelength;
    vec3 primary = vec3(equal(vec3(row), vec3(0.0, 1.0, 2.0)));
    vec3 rowColour = isWhite ? primary + vec3(0.03, 0.08, 0.03) * primary.b : lamp;

    float sectionNm = isWhite ? 540.0 : wavelength;
    vec3 light = BACKDROP + crossSection(point - SECTION_AT, cosIncidence, sectionNm, lamp);
    light += sums(inRow, film, row, rowNm, rowColour) * stroke(inRow.x, HALF_WIDTH);
    float fromSwatch = boxDistance(point - SWATCH_AT, vec2(HALF_WIDTH, 0.1));
    light += 0.08 * stroke(fromSwatch - 0.008, 0.002);
    pixel = vec4(light + EXPOSURE * reflected(film) * inside(fromSwatch), 1.0);
}
