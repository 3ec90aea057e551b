//! A site's accent as a style sheet, lightened or darkened until text in it is easy to read.

type Rgb = [u8; 3];

/// WCAG's level AA asks for 4.5. The rest is for text on the accent's own wash.
const CONTRAST: f64 = 6.0;
/// The cards' backgrounds in static/styles/base.css, which are closer to the text than the page's.
const DARK_SURFACE: Rgb = [0x08, 0x0a, 0x10];
const LIGHT_SURFACE: Rgb = [0xf2, 0xf3, 0xf7];

/// `accent` is `#rrggbb`.
pub fn style_sheet(accent: &str) -> String {
    let number = u32::from_str_radix(accent.trim_start_matches('#'), 16).unwrap_or_default();
    let [_, accent @ ..] = number.to_be_bytes();
    let on_dark = hex(readable(accent, DARK_SURFACE, 255));
    let on_light = hex(readable(accent, LIGHT_SURFACE, 0));
    format!(
        ":root {{\n  --accent-on-dark: {on_dark};\n  --link-on-dark: {on_dark};\n  \
         --accent-on-light: {on_light};\n  --link-on-light: {on_light};\n}}\n"
    )
}

/// The first colour on the way from `colour` to the grey `goal` that stands out on `surface`.
fn readable(colour: Rgb, surface: Rgb, goal: u8) -> Rgb {
    let mixed = |percent: u32| {
        let mix = |channel| u32::from(channel) * (100 - percent) + u32::from(goal) * percent;
        colour.map(|channel| (mix(channel) / 100) as u8)
    };
    let mut way = (0..100).map(mixed);
    let found = way.find(|&colour| contrast(colour, surface) >= CONTRAST);
    found.unwrap_or([goal; 3])
}

/// WCAG 2's contrast ratio, from 1 to 21.
fn contrast(one: Rgb, other: Rgb) -> f64 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    one.max(other) / one.min(other)
}

fn luminance(colour: Rgb) -> f64 {
    let [red, green, blue] = colour.map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        encoded => ((encoded + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_the_published_values() {
        assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 1e-9);
        // The lightest grey that passes level AA on white.
        assert!((contrast([0x76; 3], [255; 3]) - 4.54).abs() < 0.01);
    }

    #[test]
    fn an_accent_changes_only_where_it_could_not_be_read() {
        assert!(style_sheet("#ffb454").contains("--link-on-dark: #ffb454"));
        assert!(style_sheet("#001a66").contains("--link-on-light: #001a66"));
        for accent in [[0; 3], [255; 3], [255, 180, 84], [0, 26, 102], [255, 0, 0]] {
            for (surface, goal) in [(DARK_SURFACE, 255), (LIGHT_SURFACE, 0)] {
                assert!(contrast(readable(accent, surface, goal), surface) >= 4.5);
            }
        }
    }
}
