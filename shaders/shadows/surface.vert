// The second pass. Faces are flat and the sun is far, so all but the shadow is settled here, once
// for each corner rather than for each pixel.

uniform mat4 clipFromWorld;
uniform mat4 mapFromWorld;
uniform mat3 sunAxes; // across the map, up the map, and towards the sun
uniform vec3 boxSize; // metres
uniform float texelSize; // as a share of the map's side
uniform bool isBiasAutomatic;
uniform float constantBias;
uniform float reachInTexels; // how far from the point the filter reads, at its narrowest
uniform float sunRadius; // the tangent of half the sun's angle
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform float lampLight;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint; // colour, and how much it glows
layout(location = 3) in float solidIndex;

out vec3 shadowCoord;
out vec3 exactCoord;
out vec3 screenCoord;
flat out vec2 depthSlope;
flat out float bias;
flat out float horizonVisibility;
flat out float ownSolid;
flat out vec3 inShade;
flat out vec3 inSun;

// What a wall gets from the ground, as shares of the sky's light and of the sun's.
const float SKY_BOUNCE = 0.6;
const vec3 LAWN_BOUNCE = vec3(0.17, 0.2, 0.16);
// The sky is a little brighter round the sun, and on one side, which tells shaded faces apart.
const float SUNWARD_GLOW = 0.25;
const float SIDE_GLOW = 0.12;

// [bias]
// The normal is in the sun's axes, so its z is the cosine of the light's
// angle to it: 1 facing the sun, and near 0 where the light only grazes.
float slopeScaledBias(vec3 normal) {
    // How fast the face's depth changes along the map's x and y: the
    // tangent of that angle, in units of the sun's box. Past 80 degrees it
    // would run away, so the cosine has a floor.
    float cosine = max(normal.z, STEEPEST_COSINE);
    vec2 slope = abs(normal.xy) / cosine * boxSize.xy / boxSize.z;

    // A texel stores one depth, that of its centre. The filter reads up to
    // this far from the point: just over half a texel for the hard one.
    float reach = reachInTexels * texelSize;

    // Over that distance the same face comes this much nearer the sun. One
    // more millimetre covers the rounding of depths.
    return reach * (slope.x + slope.y) + DEPTH_ROUNDING;
}
// [/bias]

// A steeper face would need so much bias that light passed through whole trees. The lookup steps
// off it along its normal instead, which does the rest of the job.
vec2 normalOffset(vec3 normal) {
    vec2 tilt = normal.xy * boxSize.xy / boxSize.z;
    float uncovered = max(1.0 - normal.z / STEEPEST_COSINE, 0.0);
    float depthChange = reachInTexels * texelSize * (abs(tilt.x) + abs(tilt.y));
    return uncovered * depthChange * tilt / max(dot(tilt, tilt), TINY);
}

// The share of the sun's disc that stands above the face's own horizon: a circle cut by a chord.
float shareAboveHorizon(vec3 normal) {
    if (normal.z <= EDGE_ON_COSINE) return 0.0;
    float chord = min(normal.z / max(sunRadius * length(normal.xy), normal.z), 1.0);
    return 0.5 + (chord * sqrt(max(1.0 - chord * chord, 0.0)) + asin(chord)) / PI;
}

// Bright colours roll off instead of clipping.
vec3 rollOff(vec3 light) {
    return light * inversesqrt(1.0 + 0.5 * light * light);
}

void main() {
    vec3 sunNormal = normal * sunAxes;
    shadowCoord = exactCoord = (mapFromWorld * vec4(position, 1.0)).xyz;
    depthSlope = vec2(0.0);
    bias = constantBias;
    if (isBiasAutomatic) {
        depthSlope = abs(sunNormal.xy) / max(sunNormal.z, GRAZING_COSINE) * boxSize.xy / boxSize.z;
        bias = slopeScaledBias(sunNormal);
        shadowCoord.xy += normalOffset(sunNormal);
    }
    horizonVisibility = shareAboveHorizon(sunNormal);
    ownSolid = solidIndex;

    // Walls see half the sky, and the sunlit lawn in place of the other half.
    vec3 bounce = SKY_BOUNCE * skyLight + LAWN_BOUNCE * sunLight;
    vec3 ambient = mix(bounce, skyLight, 0.5 + 0.5 * normal.y);
    ambient *= 1.0 + SUNWARD_GLOW * sunNormal.z + SIDE_GLOW * normal.x;

    vec3 albedo = paint.rgb * paint.rgb;
    vec3 shade = albedo * (ambient + paint.a * lampLight);
    inShade = rollOff(shade);
    inSun = rollOff(shade + albedo * sunLight * max(sunNormal.z, 0.0));
    gl_Position = clipFromWorld * vec4(position, 1.0);
    screenCoord = vec3(0.5 * (gl_Position.xy + gl_Position.w), gl_Position.w);
}
