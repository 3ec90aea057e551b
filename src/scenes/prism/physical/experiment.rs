//! One moment of the physical model, as plain data.

use super::conditions::Conditions;
use super::framing;
use super::layout::Layout;
use super::train::way_out;
use crate::lesson::Values;
use crate::optics::trace::RaySegment;
use crate::scenes::prism::camera::Camera;
use crate::scenes::prism::keys::{AZIMUTH, ELEVATION, INCIDENCE};
use crate::scenes::prism::words::Word;
use crate::text::Text;
use glam::{DVec2, DVec3, Vec2};

pub struct Experiment {
    pub values: Values,
    pub conditions: Conditions,
    pub layout: Layout,
    /// The followed wavelength's main path, from the lamp.
    pub path: Vec<RaySegment>,
    /// The points that the camera keeps in view.
    pub subject: Vec<DVec3>,
    pub camera: Camera,
    pub aspect: f64,
}

impl Experiment {
    pub fn new(values: &Values, aspect: f64) -> Experiment {
        let conditions = Conditions::new(values);
        // The picture is composed for the usual incidence, and widens only if something leaves it.
        let usual_incidence = values.param(INCIDENCE.name).default.as_number();
        let usual = Conditions {
            incidence: usual_incidence.map_or(conditions.incidence, f64::to_radians),
            turn: 0.0,
            ..conditions
        };
        let roll = framing::roll(&usual, aspect);
        let layout = Layout::new(&conditions, roll);
        let mut subject = framing::subject(&layout, &conditions, roll);
        subject.extend(framing::subject(&Layout::new(&usual, roll), &usual, roll));
        let orbit = match conditions.is_diagram() {
            true => DVec2::ZERO,
            false => DVec2::new(values.get(AZIMUTH), values.get(ELEVATION)).map(f64::to_radians),
        };
        Experiment {
            values: values.clone(),
            conditions,
            path: layout.trains[0].main_path(conditions.index()),
            layout,
            camera: framing::camera(&subject, orbit, aspect),
            subject,
            aspect,
        }
    }

    /// The main path of another wavelength.
    pub fn path_of(&self, wavelength_nm: f64) -> Vec<RaySegment> {
        self.layout.trains[0].main_path(self.conditions.material.index(wavelength_nm))
    }

    /// How far the followed ray is turned towards the base, in degrees, if it gets out.
    pub fn deviation(&self) -> Option<f64> {
        let (into, out) = (
            self.path[0].ray.direction,
            way_out(&self.path)?.ray.direction,
        );
        Some(out.perp_dot(into).atan2(out.dot(into)).to_degrees())
    }

    /// Whether the crucial experiment's slit lies in light.
    pub fn is_slit_lit(&self) -> bool {
        let [shortest, longest] = self.conditions.source.extremes();
        way_out(&self.path).is_some() && (shortest..=longest).contains(&self.conditions.followed_nm)
    }

    /// Where a point of the beams' plane appears, from 0 to 1 from the top left.
    pub fn on_picture(&self, point: DVec2) -> Vec2 {
        self.camera.project(point.extend(0.0))
    }

    pub fn word(&self, word: Word) -> Text {
        self.values.word(word)
    }
}
