// Taps that cover a disc come in rings of four, a quarter turn apart. Each ring is turned from the
// last, so that no two line up; src/scenes/shadows/disc.rs places them alike.

const vec2 FIRST_SPOKE = vec2(sqrt(0.5));
const mat2 NEXT_SPOKE = mat2(cos(RING_TURN), sin(RING_TURN), -sin(RING_TURN), cos(RING_TURN));

// How far out a ring lies, from 0 to 1, if the taps are to cover the disc evenly.
float evenSpan(float ring, float rings) {
    return sqrt((ring + 0.5) / rings);
}
