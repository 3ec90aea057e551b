//! The manifest's `[words]`.

use strum::{IntoStaticStr, VariantNames};

#[derive(Clone, Copy, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Word {
    // For a screen reader.
    Park,
    AsPicture,
    AsDepth,
    AsMask,
    AsError,
    Diagram,

    // Actions.
    Acne,
    Detached,
    Blocky,
    Clean,

    // The read-out.
    TexelOnGround,
    BiasOnGround,
    ShadowOfMetre,
    MapError,
    Distance,
    Stored,
    Bias,
    LitByMap,
    LitByRays,

    // The probe's verdicts.
    Sky,
    TurnedAway,
    ShadowsOff,
    ShadowFaded,
    FalseShadow,
    FalseLight,
    Sunlit,
    InShadow,
    InPenumbra,

    // The plot.
    Slice,
    Texels,
    FartherFromSun,
    Surface,
    LessBias,

    // On the picture.
    Map,
    Sun,
    TooLight,
    TooDark,
    ShadowByMap,
}
