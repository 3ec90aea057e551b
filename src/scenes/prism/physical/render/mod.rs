//! Draws an experiment.

mod atlas;
mod beams;
mod bench;
mod photo;
mod props;
mod shaders;
mod tile;

pub use shaders::SHADERS;

use super::experiment::Experiment;
use super::sky::{SkyView, TABLE_SIZE, bow_table};
use crate::gl::{Format, Frame, GlError, Gpu, Sampling, Target};
use crate::scenes::prism::backdrop::{enlarge, scaled_target};
use crate::scenes::prism::keys::Setup;
use glam::{Vec4, uvec2};
use photo::Photo;

/// The page's background, #020306, on which a diagram's marks stand.
const DIAGRAM_BACKDROP: Vec4 = Vec4::new(2.0 / 255.0, 3.0 / 255.0, 6.0 / 255.0, 1.0);
/// Clouds and bows are soft: a sky wider than this is drawn smaller and stretched.
const SKY_COLUMNS: u32 = 960;

pub fn draw(experiment: &Experiment, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
    match experiment.conditions.setup {
        _ if experiment.conditions.is_diagram() => {
            frame.screen.clear(DIAGRAM_BACKDROP);
            Ok(())
        }
        Setup::Sky => draw_sky(experiment, gpu, &frame.screen),
        Setup::Raindrop => Photo::new(experiment, gpu, &frame.screen).draw_drop(),
        _ => Photo::new(experiment, gpu, &frame.screen).draw_bench(),
    }
}

fn draw_sky(experiment: &Experiment, gpu: &Gpu, screen: &Target) -> Result<(), GlError> {
    let source = experiment.conditions.source;
    let key = source.extremes().map(|nm| nm as f32);
    let size = uvec2(TABLE_SIZE as u32, 1);
    let table = gpu.table("prism bows", &key, size, Format::Rgba16F, || {
        let texels = bow_table(source).into_iter();
        Vec::from_iter(texels.flat_map(|rgb| rgb.as_vec3().extend(1.0).to_array()))
    })?;
    let columns = screen.size.x.min(SKY_COLUMNS.max(screen.size.x / 2));
    let rows = screen.size.y * columns / screen.size.x;
    let picture = scaled_target(gpu, "prism sky", screen, rows, Format::Rgba8)?;
    let view = SkyView::new(experiment);
    (gpu.pass(&shaders::SKY, &picture)?)
        .set("corner", view.corner.as_vec2())
        .set("extent", view.extent.as_vec2())
        .set("pixelSize", view.extent.y / f64::from(picture.size.y))
        .set("antisolarPoint", view.antisolar_point().as_vec3())
        .texture("bowTable", &table, Sampling::Linear)
        .fill();
    enlarge(gpu, &picture, screen, Sampling::Linear)
}
