//! What was wrong with a setting, and what would have been right.

use super::names::{is_same_name, nearest_name};
use super::param::Param;
use super::value::Input;
use crate::text::{Text, text};

/// How much of a reader's text a message repeats.
const ECHOED_LETTERS: usize = 40;

const BAD_VALUE: Text = text(
    "«{typed}» no es un valor de {setting}. Acepta {accepted}.",
    "“{typed}” is not a value of {setting}. It accepts {accepted}.",
);

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The setting's name, as far as it is known.
    pub name: String,
    pub message: Text,
}

impl Problem {
    pub(super) fn bad_value(param: &Param, input: Input) -> Problem {
        Problem::about(param, input, BAD_VALUE)
    }

    pub(super) fn ambiguous_number(param: &Param, input: Input) -> Problem {
        let message = text(
            "«{typed}» puede ser un decimal o llevar un separador de miles. Escríbelo sin ese separador: {setting} acepta {accepted}.",
            "“{typed}” could be a decimal or have a thousands separator. Write it without that separator: {setting} accepts {accepted}.",
        );
        Problem::about(param, input, message)
    }

    /// For a setting that takes one of some names and has no control, such as `lesson`.
    pub fn not_one_of(name: &str, typed: &str, accepted: &[&str]) -> Problem {
        let message = BAD_VALUE.with("setting", name.into());
        Problem::echoing(name, typed, message.with("accepted", one_of(accepted)))
    }

    pub(super) fn unknown_name(typed: &str, names: &[&str]) -> Problem {
        let hint = nearest_name(typed, names).map(|meant| {
            text(" ¿Quisiste decir {meant}?", " Did you mean {meant}?").with("meant", meant.into())
        });
        let message = text(
            "No hay ningún ajuste «{typed}».{hint} Se acepta {names}.",
            "There is no setting “{typed}”.{hint} Use {names}.",
        );
        let message = message.with("hint", hint.unwrap_or_default());
        Problem::echoing(typed, typed, message.with("names", one_of(names)))
    }

    pub(super) fn if_misspelt(typed: &str, names: &[&str]) -> Option<Problem> {
        let meant = nearest_name(typed, names)?;
        (!is_same_name(typed, meant)).then(|| Problem::unknown_name(typed, names))
    }

    /// A reader knows a control by its label, and a link's author by its name.
    fn about(param: &Param, input: Input, message: Text) -> Problem {
        let setting = text("«{label}» ({name})", "“{label}” ({name})")
            .with("name", param.name.as_str().into())
            .with("label", param.label.clone());
        let message = message
            .with("setting", setting)
            .with("accepted", param.accepts());
        Problem::echoing(&param.name, &input.to_string(), message)
    }

    /// What was typed goes in last, so that braces in it are not taken for holes.
    fn echoing(name: &str, typed: &str, message: Text) -> Problem {
        let mut letters = typed.chars();
        let mut echo: String = letters.by_ref().take(ECHOED_LETTERS).collect();
        echo.extend(letters.next().map(|_| '…'));
        Problem {
            name: name.into(),
            message: message.with("typed", echo.into()),
        }
    }
}

fn one_of(names: &[&str]) -> Text {
    Text::one_of(&Vec::from_iter(names.iter().map(|&name| name.into())))
}
