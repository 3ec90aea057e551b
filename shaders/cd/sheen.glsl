// Circular grooves smear a light into a pair of spokes, where h has no part
// along the track. A broad light's colours overlap into white.

// 1 in the middle of a spoke, and 1/4 at `width` from it.
float spokes(float alongTrack, float width) {
    float x = 1.0 + alongTrack * alongTrack / (width * width);
    return 1.0 / (x * x);
}

// The spokes of three broad lights, placed by eye.
float sheen(vec2 radial, vec3 toEye) {
    vec2 track = vec2(-radial.y, radial.x);
    return spokes(dot(track, vec2(-0.42, 0.75)) + 0.3 * toEye.y, 0.19)
        + 0.55 * spokes(dot(track, vec2(0.9, 0.15)) + 0.3 * toEye.y, 0.16)
        + 0.25 * spokes(dot(track, vec2(0.42, 0.95)) + 0.3 * toEye.y, 0.1);
}

// The same on polished metal, in linear light: brighter at their cores, and
// joined by the thin spokes of some smaller lights.
float polishedSheen(vec2 radial, vec3 toEye) {
    vec2 track = vec2(-radial.y, radial.x);
    float broad = sheen(radial, toEye);
    float thin = spokes(dot(track, vec2(-0.2, 0.85)) + 0.3 * toEye.y, 0.025)
        + 0.6 * spokes(dot(track, vec2(-0.62, 0.6)) + 0.3 * toEye.y, 0.02)
        + 1.4 * spokes(dot(track, vec2(0.9, 0.15)) + 0.3 * toEye.y, 0.045);
    return broad * (0.11 + 0.3 * broad * broad * broad) + 0.09 * thin;
}
