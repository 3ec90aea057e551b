//! TeX as MathML, in each language's notation.

use crate::{limits, spelling};
use luz::text::Lang;
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

pub fn inline(tex: &str, lang: Lang) -> Result<String, String> {
    convert(tex, lang, MathDisplay::Inline)
}

/// Browsers never break a formula, so each part between `\qquad`s is one of its own.
pub fn display(tex: &str, lang: Lang) -> Result<String, String> {
    let convert = |tex| convert(tex, lang, MathDisplay::Block);
    let parts: Result<String, String> = tex.split(r"\qquad").map(convert).collect();
    let math = parts.or_else(|_| convert(tex))?;
    Ok(format!(r#"<span class="equation scrolls">{math}</span>"#))
}

fn convert(tex: &str, lang: Lang, display: MathDisplay) -> Result<String, String> {
    check_size(tex)?;
    let macros = vec![("sinc".into(), r"\operatorname{sinc}".into())];
    let converter = LatexToMathML::new(MathCoreConfig::default(), macros).expect("valid macros");
    let converted = converter.convert_with_local_state(tex, display);
    let mathml = converted
        .map_err(|error| format!("in `{}`: {error}", spelling::echo(tex.trim())))?
        .mathml;
    // A strict content security policy blocks `style`; math.css reads this attribute instead.
    let mathml = mathml.replace(" style=\"", " data-style=\"");
    let mathml = mathml.replacen("<math", r#"<math translate="no""#, 1);
    Ok(match lang {
        Lang::Es => in_spanish(&mathml),
        _ => mathml,
    })
}

/// The converter goes one call deeper for each group, and its stack is small in WebAssembly.
fn check_size(tex: &str) -> Result<(), String> {
    let (bytes, deepest) = (limits::FORMULA_BYTES, limits::FORMULA_DEPTH);
    match tex.len() <= bytes && depth(tex) <= deepest {
        true => Ok(()),
        false => Err(format!(
            "a formula may have {bytes} characters, and be nested {deepest} deep"
        )),
    }
}

/// Groups within groups, and commands that take one another as arguments without braces.
fn depth(tex: &str) -> usize {
    let (mut groups, mut chain, mut deepest) = (0_usize, 0, 0);
    for piece in tex.split('\\') {
        let name = piece
            .split(|letter: char| !letter.is_ascii_alphabetic())
            .next();
        match name.unwrap_or_default() {
            "left" | "begin" => groups += 1,
            "right" | "end" => groups = groups.saturating_sub(1),
            _ => {}
        }
        let is_bare = name == Some(piece.trim_end()) && !piece.is_empty();
        let is_short_fraction = name == Some("frac") && piece.trim_end().len() == "frac1".len();
        chain = if is_bare || is_short_fraction && !piece.ends_with('{') {
            chain + 1
        } else {
            0
        };
        deepest = deepest.max(groups + chain);
        for letter in piece.chars() {
            groups =
                (groups + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'));
            deepest = deepest.max(groups);
        }
    }
    deepest
}

fn in_spanish(mathml: &str) -> String {
    let localise = |tag: &str| match tag.split_once('>') {
        Some(("mn", _)) => tag.replace('.', ","),
        Some((_, "sin" | "arcsin")) => tag.replace("sin", "sen"),
        _ => tag.into(),
    };
    Vec::from_iter(mathml.split('<').map(localise)).join("<")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spanish_has_the_decimal_comma_and_its_own_sine() {
        let tex = r"1.52\,\sin x = \sinc x";
        let [es, en] = [Lang::Es, Lang::En].map(|lang| inline(tex, lang).unwrap());
        assert!(en.contains("<mn>1.52</mn>") && en.contains(">sin<"), "{en}");
        assert_eq!(es, en.replace("1.52", "1,52").replace(">sin<", ">sen<"));
    }

    #[test]
    fn a_formula_breaks_only_between_whole_parts() {
        let formulas = |tex| display(tex, Lang::En).unwrap().matches("<math").count();
        assert_eq!(formulas(r"a = b \qquad c = d"), 2);
        assert_eq!(formulas(r"\frac{a \qquad b}{c}"), 1);
    }

    #[test]
    fn no_formula_has_an_inline_style() {
        let html = display(r"\begin{aligned} a &= b \\ c &= d \end{aligned}", Lang::En).unwrap();
        assert!(html.contains(" data-style=") && !html.contains(" style="));
    }
}
