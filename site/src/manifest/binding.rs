//! Finds what sets each of a shader's uniforms, and checks that its type can take it.

use super::values;
use crate::document::{Item, Node};
use crate::fault::{Checked, Fault, Place};
use crate::glsl::declarations::Variable;
use crate::spelling;
use luz::lesson::{Binding, Input, Kind, Param, Scale, Term, Uniform, Value};
use luz::text::Text;

/// Something besides a parameter that a uniform can be set to.
struct Supply {
    /// What `[uniforms]` calls it.
    name: &'static str,
    /// The uniforms that take it unasked.
    known_as: &'static [&'static str],
    types: &'static [&'static str],
    binding: fn() -> Binding,
}

#[rustfmt::skip]
const SUPPLIES: [Supply; 8] = [
    Supply { name: "resolution", known_as: &["resolution", "iResolution", "u_resolution"], types: &["vec2", "vec3", "ivec2", "uvec2"], binding: || Binding::Resolution },
    Supply { name: "time", known_as: &["time", "iTime", "u_time"], types: &["float"], binding: || Binding::Time },
    Supply { name: "time-delta", known_as: &["iTimeDelta", "u_delta"], types: &["float"], binding: || Binding::TimeDelta },
    Supply { name: "frame", known_as: &["iFrame", "u_frame"], types: &["int", "uint", "float"], binding: || Binding::Frame },
    Supply { name: "pointer", known_as: &["iMouse", "u_mouse"], types: &["vec2", "vec4"], binding: || Binding::Pointer },
    Supply { name: "camera.position", known_as: &[], types: &["vec3"], binding: || Binding::CameraPosition },
    Supply { name: "camera.axes", known_as: &[], types: &["mat3", "mat3x3"], binding: || Binding::CameraAxes },
    Supply { name: "camera.scale", known_as: &[], types: &["float"], binding: || Binding::CameraScale },
];

/// The kind of number that a GLSL type is made of.
#[derive(Clone, Copy, PartialEq)]
enum Scalar {
    Float,
    Int,
    Bool,
}

pub fn is_known_uniform(name: &str) -> bool {
    SUPPLIES
        .iter()
        .any(|supply| supply.known_as.contains(&name))
}

/// Whether a parameter of this name would take the place of something that Luz supplies.
pub fn is_supply(name: &str) -> bool {
    SUPPLIES.iter().any(|supply| supply.name == name) || is_known_uniform(&camel_case(name))
}

/// `lamp-size` as `lampSize`.
fn camel_case(name: &str) -> String {
    let mut words = name.split('-');
    let mut joined = words.next().unwrap_or_default().to_string();
    for mut letters in words.map(str::chars) {
        joined.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        joined.extend(letters);
    }
    joined
}

/// `entry` is the uniform's own in `[uniforms]`. A number that goes to an `int` becomes whole.
pub fn bind(variable: &Variable, entry: Option<&Node>, params: &mut [Param]) -> Checked<Uniform> {
    let (scalar, components) = shape(variable)?;
    let place = entry.map_or(&variable.place, |entry| &entry.place);
    let binding = match source(variable, entry, params)? {
        Source::Supply(supply) => supplied(supply, variable, place)?,
        Source::Terms(terms) => {
            check_count(&terms, components, params)
                .map_err(|why| mismatch(variable, place, why))?;
            for term in &terms {
                fit(term, scalar, params).map_err(|why| mismatch(variable, place, why))?;
            }
            Binding::Terms(terms)
        }
    };
    Ok(Uniform {
        name: variable.name.clone(),
        components,
        binding,
    })
}

enum Source {
    Supply(&'static Supply),
    Terms(Vec<Term>),
}

/// A parameter comes before a supply of the same name.
fn source(variable: &Variable, entry: Option<&Node>, params: &[Param]) -> Checked<Source> {
    let Variable { name, place, .. } = variable;
    if let Some(entry) = entry {
        let typed = entry.text().unwrap_or_default();
        let is_param = params.iter().any(|param| param.name == typed);
        return match SUPPLIES.iter().find(|supply| supply.name == typed) {
            Some(supply) if !is_param => Ok(Source::Supply(supply)),
            _ => terms(entry, params).map(Source::Terms),
        };
    }
    if let Some(param) = params.iter().find(|param| camel_case(&param.name) == *name) {
        return Ok(Source::Terms(vec![Term::Param(param.name.clone())]));
    }
    let known = SUPPLIES
        .iter()
        .find(|supply| supply.known_as.contains(&name.as_str()));
    known.map(Source::Supply).ok_or_else(|| {
        let accepted = sources(params).join(", ");
        place.fault(format!(
            "nothing sets the uniform `{name}`; under [uniforms] in lesson.toml, write \
             `{name} = …` with numbers or one of: {accepted}"
        ))
    })
}

fn sources(params: &[Param]) -> Vec<&str> {
    let params = params.iter().map(|param| param.name.as_str());
    params
        .chain(SUPPLIES.iter().map(|supply| supply.name))
        .collect()
}

fn terms(node: &Node, params: &[Param]) -> Checked<Vec<Term>> {
    Ok(match &node.item {
        Item::Number(_) => vec![Term::Number(node.number()? as f32)],
        Item::Switch(is_on) => vec![Term::Number(f32::from(*is_on))],
        Item::Text(typed) if typed.starts_with('#') => colour(node, typed)?,
        Item::Text(typed) => {
            if SUPPLIES.iter().any(|supply| supply.name == typed) {
                values::param_named(typed, &node.place, params)?;
            } else if params.iter().all(|param| param.name != *typed) {
                let message = spelling::unknown("value", typed, &sources(params));
                return Err(node.place.fault(message));
            }
            vec![Term::Param(typed.clone())]
        }
        Item::List(items) => {
            let lists = items.iter().map(|item| terms(item, params));
            let lists: Vec<_> = lists.collect::<Checked<_>>()?;
            lists.into_iter().flatten().collect()
        }
        Item::Table(_) => {
            return Err(node.must_be("a parameter's name, a number or a list of them"));
        }
    })
}

fn colour(node: &Node, typed: &str) -> Checked<Vec<Term>> {
    let reader = Param::new("", Text::default(), Kind::Colour, Value::Colour([0; 3]));
    match reader.parse(Input::Text(typed)) {
        Ok(Some(Value::Colour(channels))) => Ok(channels
            .map(|channel| Term::Number(f32::from(channel) / 255.0))
            .into()),
        _ => Err(node.must_be(reader.accepts().en())),
    }
}

fn supplied(supply: &Supply, variable: &Variable, place: &Place) -> Checked<Binding> {
    if variable.length.is_none() && supply.types.contains(&variable.type_name.as_str()) {
        return Ok((supply.binding)());
    }
    let why = format!(
        "`{}` needs one of: {}",
        supply.name,
        supply.types.join(", ")
    );
    Err(mismatch(variable, place, why))
}

fn mismatch(variable: &Variable, place: &Place, why: String) -> Fault {
    let Variable {
        name, type_name, ..
    } = variable;
    let length = variable
        .length
        .map_or(String::new(), |length| format!("[{length}]"));
    place.fault(format!(
        "the uniform `{name}` has the type {type_name}{length}, but {why}"
    ))
}

/// What a variable is made of, and how many.
fn shape(variable: &Variable) -> Checked<(Scalar, usize)> {
    let size = |digit: &u8| usize::from(digit - b'0');
    let (scalar, components) = match variable.type_name.as_bytes() {
        b"float" => (Scalar::Float, 1),
        b"int" | b"uint" => (Scalar::Int, 1),
        b"bool" => (Scalar::Bool, 1),
        [b'v', b'e', b'c', n @ b'2'..=b'4'] => (Scalar::Float, size(n)),
        [b'i' | b'u', b'v', b'e', b'c', n @ b'2'..=b'4'] => (Scalar::Int, size(n)),
        [b'b', b'v', b'e', b'c', n @ b'2'..=b'4'] => (Scalar::Bool, size(n)),
        [b'm', b'a', b't', n @ b'2'..=b'4'] => (Scalar::Float, size(n) * size(n)),
        [b'm', b'a', b't', n @ b'2'..=b'4', b'x', m @ b'2'..=b'4'] => {
            (Scalar::Float, size(n) * size(m))
        }
        _ => {
            let why = "Luz sets only float, int, uint, bool, their vectors, matrices and arrays";
            return Err(mismatch(variable, &variable.place, why.into()));
        }
    };
    Ok((
        scalar,
        components.saturating_mul(variable.length.unwrap_or(1)),
    ))
}

fn check_count(terms: &[Term], components: usize, params: &[Param]) -> Result<(), String> {
    let is_colour = |term: &Term| {
        let is_named = |param: &&Param| matches!(term, Term::Param(name) if *name == param.name);
        (params.iter().find(is_named)).is_some_and(|param| matches!(param.kind, Kind::Colour))
    };
    let count = terms.len() + 2 * terms.iter().filter(|term| is_colour(term)).count();
    // A colour alone may go to a vec4, whose alpha is then 1.
    let is_opaque_colour = matches!(terms, [term] if is_colour(term)) && components == 4;
    match count == components || is_opaque_colour {
        true => Ok(()),
        false => Err(format!(
            "it is given {count} of the {components} numbers that this takes"
        )),
    }
}

fn fit(term: &Term, scalar: Scalar, params: &mut [Param]) -> Result<(), String> {
    let is_whole = |number: f64| number.fract() == 0.0;
    let param = match (term, scalar) {
        (_, Scalar::Float) => return Ok(()),
        (Term::Number(0.0 | 1.0), _) => return Ok(()),
        (Term::Number(number), Scalar::Int) if is_whole((*number).into()) => return Ok(()),
        (Term::Number(number), _) => return Err(format!("{number} needs a float")),
        (Term::Param(name), _) => params.iter_mut().find(|param| param.name == *name),
    };
    let Some(Param {
        name,
        kind,
        default,
        ..
    }) = param
    else {
        return Ok(());
    };
    match (kind, scalar) {
        (Kind::Switch, _) | (Kind::Choice, Scalar::Int) => Ok(()),
        (Kind::Number(range), Scalar::Int)
            if [range.min, range.max, default.as_number().unwrap_or(0.0)]
                .into_iter()
                .all(is_whole) =>
        {
            if !range.is_whole() {
                (range.scale, range.step) = (Scale::Whole, range.step.ceil());
            }
            Ok(())
        }
        (Kind::Number(_), _) => Err(format!(
            "the number `{name}` needs a float, or an int if it is whole"
        )),
        (Kind::Choice, _) => Err(format!("the choice `{name}` needs an int or a float")),
        (Kind::Colour, _) => Err(format!("the colour `{name}` needs a vec3 or a vec4")),
    }
}
