//! The values of a TOML file, and how each is read as the type that its key takes.

use crate::fault::{Checked, Fault, Place, Report};
use crate::pair::Pair;
use crate::spelling;

#[derive(Clone, Debug)]
pub struct Node {
    /// Its key, or that of the list that it is in.
    pub name: String,
    pub place: Place,
    pub item: Item,
}

#[derive(Clone, Debug)]
pub enum Item {
    Text(String),
    Number(f64),
    Switch(bool),
    List(Vec<Node>),
    /// In the order written.
    Table(Vec<Node>),
}

impl Node {
    pub fn get(&self, key: &str) -> Option<&Node> {
        let mut entries = self.entries().unwrap_or_default().iter();
        entries.find(|entry| entry.name == key)
    }

    /// The fault of a value that is not what its key takes.
    pub fn must_be(&self, accepted: &str) -> Fault {
        let found = match &self.item {
            Item::Text(text) => format!("\"{}\"", spelling::echo(text)),
            Item::Number(number) if number.abs() >= 1e15 => format!("{number:e}"),
            Item::Number(number) => number.to_string(),
            Item::Switch(is_on) => is_on.to_string(),
            Item::List(items) => format!("a list of {}", items.len()),
            Item::Table(_) => "a table".into(),
        };
        let name = spelling::echo(&self.name);
        (self.place).fault(format!("`{name}` must be {accepted}, not {found}"))
    }

    pub fn text(&self) -> Checked<&str> {
        match &self.item {
            Item::Text(text) => Ok(text.trim()),
            _ => Err(self.must_be("text in quotes")),
        }
    }

    pub fn number(&self) -> Checked<f64> {
        match self.item {
            // Shaders take 32-bit numbers.
            Item::Number(number) if (number as f32).is_finite() => Ok(number),
            Item::Number(_) => Err(self.must_be("a number between -3e38 and 3e38")),
            _ => Err(self.must_be("a number, without quotes")),
        }
    }

    pub fn number_within(&self, min: f64, max: f64) -> Checked<f64> {
        let number = self.number()?;
        match (min..=max).contains(&number) {
            true => Ok(number),
            false => Err(self.must_be(&format!("a number from {min} to {max}"))),
        }
    }

    pub fn switch(&self) -> Checked<bool> {
        match self.item {
            Item::Switch(is_on) => Ok(is_on),
            _ => Err(self.must_be("true or false, without quotes")),
        }
    }

    pub fn list(&self) -> Checked<&[Node]> {
        match &self.item {
            Item::List(items) => Ok(items),
            Item::Table(_) => {
                Err(self.must_be("a list, whose tables are headed in [[two brackets]]"))
            }
            _ => Err(self.must_be("a list, in [brackets]")),
        }
    }

    pub fn list_of_at_most(&self, limit: usize) -> Checked<&[Node]> {
        let items = self.list()?;
        match items.len() <= limit {
            true => Ok(items),
            false => Err(self.must_be(&format!("a list of at most {limit}"))),
        }
    }

    /// A list's items, or the value itself where it stands alone.
    pub fn one_or_more(&self) -> &[Node] {
        self.list().unwrap_or(std::slice::from_ref(self))
    }

    pub fn entries(&self) -> Checked<&[Node]> {
        match &self.item {
            Item::Table(entries) => Ok(entries),
            _ => Err(self.must_be("a table of keys")),
        }
    }

    /// What `options` pairs with this word.
    pub fn one_of<T: Copy>(&self, options: &[(&str, T)]) -> Checked<T> {
        let typed = self.text()?;
        let found = (options.iter()).find(|(name, _)| name.eq_ignore_ascii_case(typed));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let names = Vec::from_iter(options.iter().map(|(name, _)| name));
            (self.place).fault(spelling::unknown(&self.name, typed, &names))
        })
    }

    /// Words in both languages, or one string where the two agree.
    pub fn words(&self, report: &Report) -> Option<Pair> {
        match &self.item {
            Item::Table(_) => self.table(&["es", "en"], report)?.translations(),
            Item::Text(_) => report
                .keep(self.some_words())
                .map(|words| Pair::same(&words)),
            _ => report.keep(Err(self.must_be(r#"words: { es = "…", en = "…" }"#))),
        }
    }

    /// Spaces at either end stay, since a scene may join its words.
    fn some_words(&self) -> Checked<String> {
        match &self.item {
            Item::Text(text) if !text.trim().is_empty() => Ok(spelling::composed(text)),
            _ => Err(self.must_be("some words in quotes")),
        }
    }

    /// Opens a table, and reports each of its keys that is not `accepted`.
    pub fn table<'a>(&'a self, accepted: &[&str], report: &'a Report) -> Option<Table<'a>> {
        let mut misspelt = Vec::new();
        for Node { name, place, .. } in report.keep(self.entries())? {
            if !accepted.contains(&name.as_str()) {
                report.add(place.fault(spelling::unknown("key", name, accepted)));
                misspelt.extend(spelling::nearest(name, accepted).map(String::from));
            }
        }
        Some(Table {
            node: self,
            report,
            misspelt,
        })
    }
}

/// A table being read. A key whose value is at fault is reported, and then counts as absent.
#[derive(Clone)]
pub struct Table<'a> {
    pub node: &'a Node,
    pub report: &'a Report,
    /// The keys that its unknown ones were meant to be, whose absence is no second fault.
    misspelt: Vec<String>,
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.node.get(key)
    }

    pub fn read<T>(&self, key: &str, read: impl FnOnce(&'a Node) -> Checked<T>) -> Option<T> {
        self.report.keep(read(self.get(key)?))
    }

    /// `example` is a value that the key could have.
    pub fn require(&self, key: &str, example: &str) -> Option<&'a Node> {
        if self.get(key).is_none() {
            // In TOML, a key that follows a heading belongs to that heading.
            let is_root = self.node.name.ends_with(".toml");
            let position = if is_root {
                ", above the first [heading]"
            } else {
                ""
            };
            self.lacks(
                &[key],
                &format!("`{key}`, as in `{key} = {example}`{position}"),
            );
        }
        self.get(key)
    }

    /// Reports that none of `keys` is there, unless one of them was only misspelt.
    pub fn lacks(&self, keys: &[&str], what: &str) {
        if !self.misspelt.iter().any(|key| keys.contains(&key.as_str())) {
            let Node { name, place, .. } = self.node;
            let name = spelling::echo(name);
            (self.report).add(place.fault(format!("`{name}` lacks {what}")));
        }
    }

    /// The words under a key that must be there.
    pub fn words(&self, key: &str) -> Option<Pair> {
        let node = self.require(key, r#"{ es = "…", en = "…" }"#)?;
        node.words(self.report)
    }

    /// Its own `es` and `en`.
    pub fn translations(&self) -> Option<Pair> {
        let [es, en] = [("es", "Spanish"), ("en", "English")].map(|(key, language)| {
            if self.get(key).is_none() {
                self.lacks(
                    &[key],
                    &format!("its {language} translation, `{key} = \"…\"`"),
                );
            }
            self.read(key, Node::some_words)
        });
        Some(Pair { es: es?, en: en? })
    }

    /// Its own `es` and `en`, or the words under `shared`, which stand for either or both.
    pub fn translations_or(&self, shared: &str) -> Option<Pair> {
        let Some(label) = self.get(shared) else {
            return self.translations();
        };
        let Pair { es, en } = label.words(self.report)?;
        let own = |key| self.read(key, Node::some_words);
        Some(Pair {
            es: own("es").unwrap_or(es),
            en: own("en").unwrap_or(en),
        })
    }

    /// The entries of the table under `key`, if there is one.
    pub fn entries(&self, key: &str) -> &'a [Node] {
        self.read(key, Node::entries).unwrap_or_default()
    }

    /// The items of the list under `key`, if there is one.
    pub fn list(&self, key: &str, limit: usize) -> &'a [Node] {
        let items = self.read(key, |list| list.list_of_at_most(limit));
        items.unwrap_or_default()
    }
}
