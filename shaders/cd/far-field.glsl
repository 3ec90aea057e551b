// What a row of slits sends to a distant screen.

// Near 0 its series takes over, since a GPU's sine is coarse there.
float sinc(float x) {
    x = PI * abs(x);
    return x < 0.2 ? 1.0 - x * x / 6.0 : sin(x) / max(x, 0.2);
}

// The intensity, relative to that straight ahead, where the paths from
// neighbouring slits differ by this many wavelengths.
float farField(float slits, float path) {
    // sin(N x) / (N sin x) repeats at every order, and is never 0/0 about one.
    float offset = path - round(path);
    float amplitude = sinc(SLIT_WIDTH * path) * sinc(slits * offset) / sinc(offset);
    return amplitude * amplitude;
}
