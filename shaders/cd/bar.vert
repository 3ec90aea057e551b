// A rectangle around a segment, as one triangle strip.

uniform mat3 clipFromPlane; // to (x, y, w)
uniform vec4 ends;    // from xy to zw
uniform float margin; // on every side

out vec2 point;
out vec2 local; // along the segment from its start, and across it
out float span;

void main() {
    span = distance(ends.xy, ends.zw);
    vec2 along = (ends.zw - ends.xy) / span;
    local = vec2(gl_VertexID < 2 ? -margin : span + margin, (gl_VertexID & 1) == 0 ? -margin : margin);
    point = ends.xy + local.x * along + local.y * vec2(-along.y, along.x);
    vec3 clip = clipFromPlane * vec3(point, 1.0);
    gl_Position = vec4(clip.xy, 0.0, clip.z);
}
