//! What a reader, a script or the browser asks of a player.

use crate::lesson::{Input, Settings};
use crate::text::{CsvDialect, Lang};
use glam::Vec2;
use strum::{IntoStaticStr, VariantArray};

pub enum Intent<'a> {
    Command(Command),
    /// An animation frame, at this many milliseconds.
    Tick(f64),
    /// Out of sight, the clock stops and the scene's memory is given back.
    Sleep,
    Seek(f64),
    /// A slider has a new position.
    Slide(Slider, f64),
    /// A parameter's control has a new value, not yet checked.
    Enter(&'static str, Input<'a>),
    /// Settings that a script's `set` has changed by these names, and that are known to be good.
    Set(Settings, &'a [String]),
    /// A link's query replaces the settings.
    Follow(&'a str),
    /// All of the element's attributes, and the names of those that were just written.
    Attributes(Vec<(String, String)>, &'a [String]),
    Surroundings(Surroundings),
    Pointer(Pointer),
    Speed(f64),
    Export(ExportChoice),
    /// The picture that was being saved is done with.
    Saved,
    /// The student's result, as typed so far.
    Answer(&'a str),
    /// What storage holds of the current sample's trials.
    StoredTrials(&'a str),
}

/// What a button or a key does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Play,
    Pause,
    TogglePlay,
    ToggleLoop,
    StepFrames(i32),
    ToStart,
    ToEnd,
    ShowChapter(usize),
    NextChapter,
    PreviousChapter,
    /// Lets go of what overrides the chapter.
    ReturnToStory,
    SwitchModel(usize),
    NextModel,
    /// Returns to the element's attributes.
    Restore,
    /// The same, for one parameter.
    RestoreParam(&'static str),
    UnpinAll,
    /// A parameter's name, and one of its presets'.
    ChoosePreset(&'static str, &'static str),
    /// One of the scene's actions.
    Act(usize),
    /// By so many steps across and down.
    NudgeProbe(Vec2),
    DropProbe,
    ToggleTab(Tab),
    TogglePanel,
    TogglePresenting,
    ToggleHelp,
    CloseHelp,
    DismissNotices,
    SavePicture,
    SavePlot(&'static str),
    RecordTrial,
    ForgetTrial(usize),
    SaveTrials,
    CheckAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    Readout,
    Plots,
    More,
    Lab,
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slider {
    Timeline,
    Param(&'static str),
}

/// Points run from 0 to 1 across what was pressed, or else across the picture.
#[derive(Clone, Copy)]
pub enum Pointer {
    Hover(Vec2),
    Press(Press),
    Move(Vec2),
    Release,
    /// The browser has taken the pointer over, to scroll.
    Cancel,
}

#[derive(Clone, Copy)]
pub struct Press {
    /// `None` on the picture.
    pub slider: Option<Slider>,
    pub at: Vec2,
    /// Of what was pressed, in pixels on the screen.
    pub size: Vec2,
    pub is_touch: bool,
}

/// Where and how the player is shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Surroundings {
    pub lang: Lang,
    /// What the reader's own spreadsheet takes, going by their browser's language.
    pub dialect: CsvDialect,
    /// The picture's size in CSS pixels.
    pub size: Vec2,
    pub has_side_panel: bool,
    pub is_presenting: bool,
    pub is_printing: bool,
}

impl Default for Surroundings {
    fn default() -> Surroundings {
        Surroundings {
            lang: Lang::En,
            dialect: CsvDialect::DecimalPoint,
            size: Vec2::new(960.0, 540.0),
            has_side_panel: false,
            is_presenting: false,
            is_printing: false,
        }
    }
}

#[derive(Clone, Copy)]
pub enum ExportChoice {
    /// Pixels along the picture's shorter side.
    Resolution(u32),
    Shape(Shape),
    Labels(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
pub enum Shape {
    #[strum(serialize = "16:9")]
    Wide,
    #[strum(serialize = "4:5")]
    Portrait,
    #[strum(serialize = "9:16")]
    Tall,
}
