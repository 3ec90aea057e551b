//! PNG files for `luz render`. Chrome's own encoder takes three times as long, and holds each file
//! until a garbage collection.

use png::{ColorType, Compression, Encoder, Filter};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn encode(rgba: &[u8], width: u32, height: u32) -> Result<Vec<u8>, JsError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(Compression::Fastest);
    encoder.set_filter(Filter::Paeth);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Cursor;

    #[test]
    fn a_file_decodes_to_the_same_pixels() {
        let mut random = fastrand::Rng::with_seed(16);
        for (width, height) in [(1, 1), (1, 37), (37, 1), (65, 33)] {
            let pixels =
                Vec::from_iter((0..width * height).map(|_| [(); 4].map(|()| random.u8(..))));
            let file = encode(pixels.as_flattened(), width, height).unwrap();
            let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
            let mut decoded = vec![0; 4 * pixels.len()];
            reader.next_frame(&mut decoded).unwrap();
            assert_eq!(reader.info().size(), (width, height));
            assert_eq!(decoded, pixels.as_flattened());
        }
    }
}
