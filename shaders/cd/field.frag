// The wave behind the slits, in a polar map: angle from straight ahead along
// u, root of the distance along v. The ripple that every wavelet shares is left
// out, and dome.frag puts it back, so a coarse map still gives sharp crests.

#include "cd/slits.glsl"

uniform vec2 mapSize;
uniform float pieces; // per slit, each at most a wavelength wide
out vec4 pixel;

// The middle of one piece of one slit.
vec2 centreOf(float slit, float piece) {
    float x = (slit - 0.5 * (slits - 1.0)) * pitch
        + (piece - 0.5 * (pieces - 1.0)) * slitWidth / pieces;
    return vec2(x, 0.0);
}

// A wavelet fades as it spreads, though it stays finite at its source. The
// wider its piece, the more of its light goes straight ahead.
float amplitudeAt(vec2 fromSource) {
    float path = length(fromSource) + 1e-4;
    return sinc(slitWidth / pieces * fromSource.x / path) / (pieces * sqrt(path + 0.3));
}

// [huygens]
// Huygens: every piece of every slit sends out a wavelet. Add them
// as arrows: length for amplitude, and direction for phase.
vec2 wave(vec2 point) {
    vec2 sum = vec2(0.0);
    for (float slit = 0.0; slit < slits; slit++) {
        for (float piece = 0.0; piece < pieces; piece++) {
            vec2 source = centreOf(slit, piece);
            // Lengths are in wavelengths, and each is one whole turn.
            // Only differences count, so subtract the path from the centre.
            float path = distance(point, source);
            float phase = 2.0 * PI * (path - length(point));
            sum += amplitudeAt(point - source) * vec2(cos(phase), sin(phase));
        }
    }
    return sum;
}
// [/huygens]

void main() {
    vec2 at = (gl_FragCoord.xy - 0.5) / (mapSize - 1.0);
    float angle = 0.5 * PI * at.x, r = domeRadius * at.y * at.y;

    // Waves fade as they spread. Make up for it, so that all stay in view.
    float aperture = (slits - 1.0) * pitch + slitWidth;
    float gain = 1.15 * sqrt(r + 2.0 + 0.5 * aperture * aperture) / slits;
    vec2 arrow = gain * wave(r * vec2(sin(angle), cos(angle)));
    arrow *= inversesqrt(1.0 + dot(arrow, arrow));
    pixel = vec4((128.0 + 127.0 * arrow) / 255.0, 0.0, 1.0);
}
