//! What each element of the view is for, and the intent that its events become.

use super::intent::{Command, ExportChoice, Intent, Shape, Slider};
use crate::lesson::Input;
use crate::text::read_number;
use std::cell::RefCell;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Widget {
    Picture,
    Button(Command),
    Slider(Slider),
    /// A parameter's number, as text.
    Field(&'static str),
    /// A parameter's choices.
    Menu(&'static str),
    /// A parameter's switch or colour.
    Picker(&'static str),
    Speed,
    Resolution,
    Shape,
    Labels,
    Answer,
}

impl Widget {
    /// The intent of a new value. A parameter's typed text counts only once it `is_committed`.
    pub fn given<'a>(self, value: &'a str, is_committed: bool) -> Option<Intent<'a>> {
        Some(match self {
            Widget::Slider(slider) if !is_committed => Intent::Slide(slider, read_number(value)?),
            Widget::Field(_) if !is_committed => return None,
            Widget::Field(name) if value.trim().is_empty() => {
                Intent::Command(Command::RestoreParam(name))
            }
            Widget::Field(name) | Widget::Menu(name) | Widget::Picker(name) => {
                Intent::Enter(name, Input::Text(value))
            }
            Widget::Speed => Intent::Speed(read_number(value)?),
            Widget::Resolution => {
                Intent::Export(ExportChoice::Resolution(read_number(value)? as u32))
            }
            Widget::Shape => {
                let mut shapes = Shape::VARIANTS.iter();
                let shape = shapes.find(|&shape| <&str>::from(shape) == value)?;
                Intent::Export(ExportChoice::Shape(*shape))
            }
            Widget::Labels => Intent::Export(ExportChoice::Labels(value == "on")),
            Widget::Answer => Intent::Answer(value),
            Widget::Picture | Widget::Button(_) | Widget::Slider(_) => return None,
        })
    }
}

/// Numbers the widgets that a view has shown. An element carries its number as `data-widget`, and
/// its events come back with it, so nothing is parsed out of the markup.
#[derive(Default)]
pub struct Widgets(RefCell<Vec<Widget>>);

impl Widgets {
    pub fn number(&self, widget: Widget) -> usize {
        let mut known = self.0.borrow_mut();
        let found = known.iter().position(|&other| other == widget);
        found.unwrap_or_else(|| {
            known.push(widget);
            known.len() - 1
        })
    }

    pub fn get(&self, number: usize) -> Option<Widget> {
        self.0.borrow().get(number).copied()
    }
}
