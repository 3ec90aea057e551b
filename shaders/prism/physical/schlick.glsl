// How much a clear body reflects. It only shades the body: the beams' powers
// come from the exact Fresnel equations.

uniform float index;

// Schlick's fit, by the cosine on the side of the air.
float reflectance(float cosine) {
    float headOn = (index - 1.0) / (index + 1.0);
    float x = 1.0 - cosine, x2 = x * x;
    return mix(x2 * x2 * x, 1.0, headOn * headOn);
}
