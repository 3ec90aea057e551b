// Taps that cover a disc come in rings of four, a quarter turn apart. Each ring is turned from the
// last, so that no two line up; src/scenes/shadows/disc.rs places them alike.

struct Ring {
    float index;
    vec2 spoke; // towards its first tap
};

const Ring FIRST_RING = Ring(0.0, vec2(sqrt(0.5)));
const mat2 NEXT_SPOKE = mat2(cos(RING_TURN), sin(RING_TURN), -sin(RING_TURN), cos(RING_TURN));

void advance(inout Ring ring) {
    ring = Ring(ring.index + 1.0, NEXT_SPOKE * ring.spoke);
}

// How far out a ring lies, from 0 to 1, if the taps are to cover the disc evenly.
float evenSpan(Ring ring, float rings) {
    return sqrt((ring.index + 0.5) / rings);
}
