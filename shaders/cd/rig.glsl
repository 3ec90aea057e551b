// The eye and the lamps. Millimetres; the disc lies in z = 0.

uniform vec3 eye;
uniform vec3 lamps[MOST_LAMPS];
uniform int lampCount;

// [tangent]
// The unit vector from a point of the disc to the lamp or the eye,
// in the axes of the track that passes through that point.
vec3 toward(vec3 target, vec2 point) {
    // The tracks are circles about the origin, so the point itself,
    // scaled to length 1, is the direction across them.
    vec2 radial = point / max(length(point), 1e-3);

    // A quarter turn gives the tangent. It is the cross product of
    // the normal, (0, 0, 1), and the radial direction.
    vec2 tangent = vec2(-radial.y, radial.x);

    // x runs along the radius, y along the track, z along the normal.
    vec3 v = normalize(target - vec3(point, 0.0));
    return vec3(dot(v.xy, radial), dot(v.xy, tangent), v.z);
}
// [/tangent]
