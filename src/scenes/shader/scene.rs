//! One moment of an author's shader: its uniforms, its labels and what a drag does.

use super::camera::Orbit;
use crate::gl::{Authored, Frame, GlError, Gpu};
use crate::lesson::{AZIMUTH, ELEVATION, FRAMES_PER_SECOND, POINTER_X, POINTER_Y, frame_at};
use crate::lesson::{Binding, Label, Param, Pin, Program, Term, Value, Values, When};
use crate::scenes::interface::{Ink, Mark, Offer, Scene};
use crate::text::{Text, decimals_of, quantity};
use glam::{DVec2, Vec2, vec2};

/// How far the camera turns for a drag as long as the picture is high.
const DRAG_DEGREES: f64 = 120.0;

pub struct ShaderScene {
    program: &'static Program,
    values: Values,
    aspect: f32,
}

impl ShaderScene {
    pub fn new(program: &'static Program, values: Values, aspect: f32) -> ShaderScene {
        ShaderScene {
            program,
            values,
            aspect,
        }
    }

    /// A binding's numbers, of which a uniform takes as many as its type holds.
    fn numbers(&self, binding: &Binding, size: Vec2) -> Vec<f32> {
        let time = self.values.time;
        let orbit = || {
            let camera = self.program.camera.as_ref();
            Orbit::new(camera.expect("the generator checked this"), &self.values)
        };
        match binding {
            Binding::Resolution => vec![size.x, size.y, 1.0],
            Binding::Time => vec![time as f32],
            Binding::TimeDelta => vec![FRAMES_PER_SECOND.recip() as f32],
            Binding::Frame => vec![frame_at(time) as f32],
            Binding::Pointer => {
                let share = DVec2::new(self.values.get(POINTER_X), self.values.get(POINTER_Y));
                (share.as_vec2() * size).to_array().repeat(2)
            }
            Binding::CameraPosition => orbit().position.to_array().into(),
            Binding::CameraAxes => orbit().axes.to_cols_array().into(),
            Binding::CameraScale => vec![orbit().scale],
            Binding::Terms(terms) => {
                let mut numbers = Vec::from_iter(terms.iter().flat_map(|term| self.term(term)));
                // The alpha of a colour that goes to a vec4.
                numbers.push(1.0);
                numbers
            }
        }
    }

    fn term(&self, term: &Term) -> Vec<f32> {
        let name = match term {
            Term::Number(number) => return vec![*number],
            Term::Param(name) => name,
        };
        match self.values.value(name) {
            Value::Number(number) => vec![*number as f32],
            Value::Switch(is_on) => vec![f32::from(*is_on)],
            Value::Colour(channels) => channels.map(|channel| f32::from(channel) / 255.0).into(),
            chosen @ Value::Word(_) => {
                let mut options = self.values.param(name).presets.iter();
                vec![
                    options
                        .position(|option| option.value == *chosen)
                        .unwrap_or(0) as f32,
                ]
            }
        }
    }

    fn holds(&self, when: &When) -> bool {
        let mut demands = when.iter();
        demands.all(|(name, accepted)| accepted.contains(self.values.value(name)))
    }

    fn code(&self) -> &'static Authored {
        let mut alternatives = self.program.alternatives.iter();
        let chosen = alternatives.find(|other| self.holds(&other.when));
        chosen.map_or(&self.program.code, |other| &other.code)
    }

    fn has_effect(&self, param: &Param) -> bool {
        let mut conditions = self.program.conditions.iter();
        conditions.all(|condition| condition.param != param.name || self.holds(&condition.when))
    }

    fn label(&self, label: &Label) -> Mark {
        let fill = |words: Text, param: &Param| words.with(&param.name, self.shown(param));
        let unit = 0.5 * (0.75 * self.aspect).min(1.0) / vec2(self.aspect, -1.0);
        Mark::Label(
            0.5 + Vec2::from(label.at) * unit,
            self.values.params().fold(label.words.clone(), fill),
            Ink::Plain,
        )
    }

    fn shown(&self, param: &Param) -> Text {
        match (self.values.value(&param.name), param.range()) {
            (Value::Number(number), Some(range)) => {
                quantity(*number, decimals_of(range.step), &range.unit)
            }
            (value, _) => {
                (self.values.chosen_label(&param.name)).unwrap_or(value.to_string().into())
            }
        }
    }

    fn orbit_by(&self, moved: Vec2) -> Vec<Pin> {
        let turn = (moved * vec2(-self.aspect, 1.0)).as_dvec2() * DRAG_DEGREES;
        let mut azimuth = self.values.get(AZIMUTH) + turn.x;
        // A camera that may go all the way round never meets the end of its slider.
        if let Some(range) = self.values.param(AZIMUTH.name).range()
            && range.max - range.min >= 360.0
            && !range.holds(azimuth)
        {
            azimuth -= 360f64.copysign(azimuth - range.min);
        }
        let elevation = self.values.get(ELEVATION) + turn.y;
        vec![AZIMUTH.pin(azimuth), ELEVATION.pin(elevation)]
    }
}

impl Scene for ShaderScene {
    fn description(&self) -> Text {
        self.program.description.clone()
    }

    fn controls(&self) -> Offer {
        let mut offer = Offer::default();
        for param in self.values.params().filter(|param| self.has_effect(param)) {
            match offer.main.len() < Offer::MAIN_SLOTS {
                true => offer.main.push(&param.name),
                false => offer.more.push(&param.name),
            }
        }
        offer
    }

    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        let mut pass = gpu.authored_pass(self.code(), &frame.screen)?;
        for uniform in &self.program.uniforms {
            let mut numbers = self.numbers(&uniform.binding, frame.screen.size.as_vec2());
            numbers.resize(uniform.components, 0.0);
            pass.set_floats(&uniform.name, &numbers);
        }
        pass.fill();
        Ok(())
    }

    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        let labels = self.program.labels.iter();
        let shown = labels.filter(|label| self.holds(&label.when));
        shown.map(|label| self.label(label)).collect()
    }

    fn drag(&self, from: Vec2, to: Vec2) -> Vec<Pin> {
        let mut bindings = self.program.uniforms.iter().map(|uniform| &uniform.binding);
        if self.program.camera.is_some() && self.has_effect(self.values.param(AZIMUTH.name)) {
            self.orbit_by(to - from)
        } else if bindings.any(|binding| matches!(binding, Binding::Pointer)) {
            let (x, y) = (f64::from(to.x), f64::from(1.0 - to.y));
            vec![POINTER_X.pin(x), POINTER_Y.pin(y)]
        } else {
            Vec::new()
        }
    }
}
