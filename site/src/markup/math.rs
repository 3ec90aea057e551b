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
    const DEEPEST: i32 = 16;
    let mut depth = 0;
    let is_shallow = tex.chars().all(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth <= DEEPEST
    });
    let limit = limits::FORMULA_BYTES;
    match is_shallow && tex.len() <= limit {
        true => Ok(()),
        false => Err(format!(
            "a formula may have {limit} characters, and braces {DEEPEST} deep"
        )),
    }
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
