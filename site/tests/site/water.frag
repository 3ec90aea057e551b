#version 300 es
precision highp float;
uniform vec2 uRes, uCentre;
uniform vec3 uCamPos, waterColour;
uniform mat3 uCamRot;
uniform float uLambda, uDepth, time;
uniform int sources;
uniform bool foam;
out vec4 o;

float height(vec2 point);

// The height of one wave,
// which fades as it spreads.
float height(vec2 point) {
  float r = length(point); // metres
  /* A crest passes
   * every second. */
  return sin(6.283 * (r / uLambda - time)) / sqrt(1.0 + r);
}

void main() {
  vec3 ray = uCamRot * vec3((2.0 * gl_FragCoord.xy - uRes) / uRes.y, 1.0);
  vec2 point = (uCamPos - ray * uCamPos.y / ray.y).xz;
  // [sum]
  float h = height(point);
  if (sources == 1) {
    h = h +
      height(point - uCentre);
  }
  // [/sum]
  o = vec4(waterColour * (uDepth + h) + (foam ? step(0.9, h) : 0.0), 1.0);
}
