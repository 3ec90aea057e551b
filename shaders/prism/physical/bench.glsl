// The optical bench: a black breadboard under a pool of light. The beams run
// in the plane z = 0, and z points down. Rust gives BENCH_Z and the holes' grid.

uniform vec2 poolCentre;
uniform vec2 poolRadii;

const vec3 BENCH_COLOUR = vec3(0.016, 0.02, 0.03);
const vec3 ROOM_COLOUR = vec3(0.0006, 0.0009, 0.0018);

// How much of the room's lamp reaches a point of the bench, from 0 to 1.
float pool(vec2 point) {
    vec2 offset = (point - poolCentre) / poolRadii;
    float falloff = max(1.0 - dot(offset, offset), 0.0);
    return falloff * falloff * falloff;
}

// 1 inside a screw hole and 0 elsewhere, with an edge `blur` wide.
float hole(vec2 point, float blur) {
    vec2 axis = vec2(cos(GRID_ANGLE), sin(GRID_ANGLE));
    vec2 cell = vec2(dot(point, axis), dot(point, vec2(-axis.y, axis.x))) / HOLE_SPACING;
    float fromCentre = length(cell - round(cell)) * HOLE_SPACING;
    return clamp(0.5 + (HOLE_RADIUS - fromCentre) / blur, 0.0, 1.0);
}
