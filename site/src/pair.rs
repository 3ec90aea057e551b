//! The same words in both languages.

use luz::text::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pair {
    pub es: String,
    pub en: String,
}

impl Pair {
    pub fn same(words: &str) -> Pair {
        Pair {
            es: words.into(),
            en: words.into(),
        }
    }

    /// Each text after its language's code.
    pub fn each(&self) -> [(&str, &str); 2] {
        [("es", &self.es), ("en", &self.en)]
    }
}

impl From<&Text> for Pair {
    fn from(text: &Text) -> Pair {
        Pair {
            es: text.es().into(),
            en: text.en().into(),
        }
    }
}

impl From<Pair> for Text {
    fn from(pair: Pair) -> Text {
        Text::new(pair.es, pair.en)
    }
}
