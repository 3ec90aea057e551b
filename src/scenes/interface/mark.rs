//! Lines and labels over the picture. Points run from 0 to 1, from its top left.

use crate::text::Text;
use glam::Vec2;

#[derive(Clone, Debug)]
pub enum Mark {
    Line(Vec<Vec2>, Ink),
    Dashes(Vec<Vec2>, Ink),
    /// A bold line with an arrowhead at its end.
    Ray(Vec<Vec2>, Ink),
    /// A polygon with a translucent fill and no outline.
    Area(Vec<Vec2>, Ink),
    /// A dark polygon, on which later marks stand out from a busy picture.
    Backing(Vec<Vec2>),
    /// Centred on its point. Bilingual words take two lines.
    Label(Vec2, Text, Ink),
    Dot(Vec2, Ink),
    /// A ring that invites a drag. A touch that starts on it never scrolls the page.
    Handle(Vec2),
}

/// The few colours of marks and plots, which a lesson's prose can name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Plain,
    Faint,
    Accent,
    Warm,
    Green,
    Rose,
    /// A light's own colour, in sRGB.
    Light([u8; 3]),
}
