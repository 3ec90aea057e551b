//! PNG files for `luz render`. Chrome's own encoder takes three times as long, and holds each file
//! until a garbage collection.

use png::{ColorType, Compression, Encoder, EncodingError, Filter};
use wasm_bindgen::prelude::*;

/// Frames are opaque, so the file has no alpha.
#[wasm_bindgen]
pub fn encode(rgba: &[u8], width: u32, height: u32) -> Result<Vec<u8>, JsError> {
    let mut rgb = vec![0; rgba.len() / 4 * 3];
    for (colour, pixel) in rgb.chunks_exact_mut(3).zip(rgba.chunks_exact(4)) {
        colour.copy_from_slice(&pixel[..3]);
    }
    Ok(file_of(&rgb, width, height)?)
}

fn file_of(rgb: &[u8], width: u32, height: u32) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Fastest);
    encoder.set_filter(Filter::Paeth);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Cursor;

    #[test]
    fn a_file_decodes_to_the_same_colours() {
        let mut random = fastrand::Rng::with_seed(16);
        for (width, height) in [(1, 1), (1, 37), (37, 1), (65, 33)] {
            let pixels =
                Vec::from_iter((0..width * height).map(|_| [(); 4].map(|()| random.u8(..))));
            let file = encode(pixels.as_flattened(), width, height).unwrap();
            let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
            let mut decoded = vec![0; 3 * pixels.len()];
            reader.next_frame(&mut decoded).unwrap();
            assert_eq!(reader.info().size(), (width, height));
            assert!(decoded.chunks(3).eq(pixels.iter().map(|pixel| &pixel[..3])));
        }
    }
}
