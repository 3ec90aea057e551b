//! The names that a manifest may give. They stand unescaped in attributes and links.

use crate::document::Node;
use crate::fault::Checked;
use crate::spelling;
use luz::lesson::{ELEMENT_NAMES, LINK_NAMES, Part};
use strum::VariantArray;

/// Frameworks such as React set an attribute as a property where the element has one of its name.
const MEMBERS: &str = "chapters check duration edit frame pause paused play present probe query \
    readings ready reset restore set state";

fn reserved() -> Vec<&'static str> {
    let parts = Part::VARIANTS.iter().map(<&str>::from);
    let mut names = [&["model", "t"], ELEMENT_NAMES, LINK_NAMES].concat();
    names.extend(parts.chain(MEMBERS.split(' ')));
    names.sort();
    names.dedup();
    names
}

/// Whether the element, a link or `controls` gives this name another meaning.
pub fn is_reserved(name: &str) -> bool {
    reserved().contains(&name)
}

pub fn check_parameter(Node { name, place, .. }: &Node) -> Checked<()> {
    let why = if !spelling::is_slug(name) || !name.starts_with(char::is_alphabetic) {
        let rule = spelling::SLUG_RULE;
        format!("use {rule}, from a letter on; `lamp-size` sets a uniform `lampSize`")
    } else if is_reserved(name) {
        format!("the element takes these: {}", reserved().join(", "))
    } else {
        return Ok(());
    };
    let name = spelling::echo(name);
    Err(place.fault(format!("`{name}` cannot be a parameter's name: {why}")))
}

/// The name of a choice or a preset, such as `N-BK7`.
pub fn of_choice(node: &Node) -> Checked<&str> {
    let name = node.text()?;
    match spelling::is_slug(&name.to_ascii_lowercase().replace(['.', '_'], "-"))
        && !name.ends_with(['.', '_'])
    {
        true => Ok(name),
        false => Err(node.must_be("up to 60 letters without accents, digits and hyphens")),
    }
}
