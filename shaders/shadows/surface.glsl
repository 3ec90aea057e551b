// What the second pass knows of the point that it is shading. One of hard.glsl, pcf.glsl and
// soft.glsl then defines `sunlitShare`; src/scenes/shadows/lookup.rs restates them for the probe.

in vec3 shadowCoord; // x and y on the map; z is the distance from the sun; all from 0 to 1
flat in vec2 depthSlope; // how fast the face's z changes along x and y, without sign
flat in float bias;
flat in float horizonVisibility; // the share of the sun that is above the face's horizon
flat in float ownSolid; // its place in the draw list
flat in vec3 inShade;
flat in vec3 inSun;
out vec4 pixel;

uniform sampler2D depthMap;
uniform float texelSize; // as a share of the map's side
uniform vec2 coneRadius; // the radius of the sun's cone on the map, for each unit of z

// The map has one level, so both reads give the same. Direct3D needs the level named inside a loop;
// elsewhere the plain read is a third quicker on a software renderer.
float storedAt(vec2 offset) {
#ifdef READS_IN_LOOPS
    return textureLod(depthMap, shadowCoord.xy + offset, 0.0).r;
#else
    return texture(depthMap, shadowCoord.xy + offset).r;
#endif
}
