//! What a scene is to the player, and the plain data that it returns.

mod kind;
mod lab;
mod mark;
mod plot;
mod reading;
mod scene;

pub use kind::SceneKind;
pub use lab::{Lab, Measurement};
pub use mark::{Ink, Mark};
pub use plot::{Axis, Marker, Plot, Series, Stroke};
pub use reading::{Datum, Reading};
pub use scene::{Action, Offer, Scene};
