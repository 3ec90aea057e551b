//! Prints the shadow lesson's opening scene as JSON, for `three-shadows.js` to draw with three.js.

use luz::lesson::Settings;
use luz::scenes::shadows::moment::{Method, Moment};
use luz::scenes::shadows::{mesh, park::PARK, shaders};
use serde_json::json;

#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    let values = Settings::new(support::lesson("shadows")).values();
    let moment = Moment::new(&values, 16.0 / 9.0, Method::Physical);
    let (sun, camera, light) = (&moment.sun, &moment.camera, &moment.daylight);
    let standing = moment.solids().into_iter().enumerate().skip(1);
    // As in the lesson's own map, the island casts nothing.
    let meshes = [
        (mesh::of_solids(standing), true),
        (mesh::of_ground(&PARK.ground), false),
        (mesh::of_cliff(&PARK.island), false),
    ]
    .map(
        |(mesh, casts)| json!({ "records": mesh.records, "indices": mesh.indices, "casts": casts }),
    );
    let scene = json!({
        "meshes": meshes,
        "floatsPerCorner": mesh::FLOATS_PER_CORNER,
        "eye": camera.eye.to_array(),
        "cameraAxes": camera.axes.to_cols_array(),
        "halfView": camera.half_view.to_array(),
        "sunPlane": sun.beam(glam::Vec2::splat(0.5)).origin.to_array(),
        "sunAxes": sun.axes.to_cols_array(),
        "sunRadius": sun.radius,
        "boxSize": sun.box_size.to_array(),
        "mapSize": moment.map_size,
        "sunLight": light.sun.to_array(),
        "skyLight": light.sky.to_array(),
        "backdrop": {
            "segments": shaders::SKY_SEGMENTS,
            "bands": shaders::SKY_BANDS,
            "clipFromDirection": camera.clip_from_direction.to_cols_array(),
            "zenith": light.zenith.to_array(),
            "horizon": light.horizon.to_array(),
            "valley": light.valley.to_array(),
        },
    });
    println!("{scene}");
}
