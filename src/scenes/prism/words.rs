//! The `[words]` of `content/prism/lesson.toml`.

use strum::{IntoStaticStr, VariantNames};

#[derive(Clone, Copy, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Word {
    // What the picture shows.
    ShowsPrism,
    ShowsTwoPrisms,
    ShowsFourPrisms,
    ShowsCrucial,
    ShowsRaindrop,
    ShowsSky,
    ShowsOriginal,
    ShowsLayer,
    // The read-out.
    IndexAt,
    Speed,
    GoingIn,
    ComingOut,
    Incidence,
    Critical,
    Deviation,
    Return,
    Fan,
    Transmittance,
    PrimaryBow,
    SecondaryBow,
    // Why the light is not where it should be.
    TotalReflection,
    MeetsBase,
    SlitIsDark,
    BeyondWhite,
    GapIsLimited,
    // Plots and the action.
    IndexPlot,
    DeviationPlot,
    ReturnPlot,
    CutOff,
    Minimum,
    OneReflection,
    TwoReflections,
    MinimumDeviation,
    // Labels on the picture.
    Primary,
    Secondary,
    DarkBand,
    Sunlight,
    Slit,
    Outside,
    Inside,
    RawLight,
    FinishedPixel,
    // The lab.
    LabTask,
}
