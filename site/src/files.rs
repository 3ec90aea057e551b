//! The way in for every file: a site's own first, and behind them those that come with Luz.

use crate::fault::{Checked, Place};
use crate::{limits, spelling};
use serde::Serialize;
use std::{collections::BTreeMap, fs, io, path::PathBuf};

/// A tree of files, whose paths run from its root with `/`.
pub trait Folder {
    /// `None` where there is no such file.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String>;
}

impl Folder for PathBuf {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        match fs::read(self.join(path)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }
}

impl Folder for BTreeMap<String, Vec<u8>> {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(path).cloned())
    }
}

/// A folder with nothing in it.
struct Empty;

impl Folder for Empty {
    fn read(&self, _: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(None)
    }
}

#[derive(Clone, Copy)]
pub struct Files<'a> {
    pub site: &'a dyn Folder,
    pub built_in: &'a dyn Folder,
}

/// A text file, with plain line ends and no byte-order mark.
#[derive(Clone)]
pub struct TextFile {
    pub path: String,
    pub text: String,
    /// It comes with Luz, and the site has none in its place.
    pub is_built_in: bool,
}

/// A file of the built site.
#[derive(Serialize)]
pub struct OutputFile {
    pub path: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl<'a> Files<'a> {
    pub fn site_only(self) -> Files<'a> {
        let built_in = &Empty;
        Files { built_in, ..self }
    }

    pub fn built_in_only(self) -> Files<'a> {
        let site = &Empty;
        Files { site, ..self }
    }

    /// A text file that need not exist.
    pub fn find_text(&self, path: &str) -> Checked<Option<TextFile>> {
        let found = self.find(path, limits::TEXT_BYTES, &Place::start_of(path))?;
        let decode = |(bytes, is_built_in): (Vec<u8>, _)| decode(path, &bytes, is_built_in);
        found.map(decode).transpose()
    }

    /// The text file at a path that an author wrote at `asked`.
    pub fn text(&self, typed: &str, asked: &Place) -> Checked<TextFile> {
        let path = inside(typed, asked)?;
        let found = self.find(&path, limits::TEXT_BYTES, asked)?;
        let (bytes, is_built_in) = found.ok_or_else(|| asked.fault(missing(&path)))?;
        decode(&path, &bytes, is_built_in)
    }

    /// A picture that need not exist.
    pub fn find_picture(&self, path: &str) -> Checked<Option<Vec<u8>>> {
        let found = self.find(path, limits::PICTURE_BYTES, &Place::start_of(path))?;
        Ok(found.map(|(bytes, _)| bytes))
    }

    /// The picture at a path that an author wrote at `asked`.
    pub fn picture(&self, typed: &str, asked: &Place) -> Checked<Vec<u8>> {
        let path = inside(typed, asked)?;
        let found = self.find(&path, limits::PICTURE_BYTES, asked)?;
        Ok(found.ok_or_else(|| asked.fault(missing(&path)))?.0)
    }

    /// A file's bytes, and whether they are the built-in ones.
    fn find(&self, path: &str, limit: usize, asked: &Place) -> Checked<Option<(Vec<u8>, bool)>> {
        for (folder, is_built_in) in [(self.site, false), (self.built_in, true)] {
            let unreadable = |why| asked.fault(format!("cannot read {path}: {why}"));
            let Some(bytes) = folder.read(path).map_err(unreadable)? else {
                continue;
            };
            if bytes.len() > limit {
                let [size, limit] = [bytes.len(), limit].map(|bytes| bytes.div_ceil(1000));
                return Err(asked.fault(format!("{path} has {size} kB; the limit is {limit} kB")));
            }
            return Ok(Some((bytes, is_built_in)));
        }
        Ok(None)
    }
}

fn missing(path: &str) -> String {
    format!("there is no file {path}; paths run from the folder of luz.toml")
}

/// A path in its one spelling, unless it leaves the site.
pub fn inside(typed: &str, asked: &Place) -> Checked<String> {
    let typed = typed.trim();
    let leaves = || {
        let typed = spelling::echo(typed);
        asked.fault(format!(
            "the path `{typed}` leaves the site; give a file inside it, from the folder of luz.toml"
        ))
    };
    // A colon belongs to a drive or an address.
    if typed.starts_with(['/', '\\', '~']) || typed.contains(':') {
        return Err(leaves());
    }
    let mut parts = Vec::new();
    for part in typed.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(leaves)?),
            _ => parts.push(part),
        }
    }
    if parts.is_empty() || typed.contains(char::is_control) {
        return Err(asked.fault("this must be a file's path, with `/` between its folders"));
    }
    Ok(parts.join("/"))
}

pub fn decode(path: &str, bytes: &[u8], is_built_in: bool) -> Checked<TextFile> {
    // UTF-16 without a mark can be valid UTF-8, with a zero in every other byte.
    let text = match bytes.iter().position(|&byte| byte == 0) {
        Some(zero) => Err(zero),
        None => str::from_utf8(bytes).map_err(|error| error.valid_up_to()),
    };
    let text = text.map_err(|offset| {
        let line = bytes[..offset].split(|&byte| byte == b'\n').count();
        let place = Place::start_of(path).at_line(line);
        place.fault("this file is not UTF-8 text; save it with the encoding UTF-8")
    })?;
    let text = text.trim_start_matches('\u{feff}');
    Ok(TextFile {
        path: path.into(),
        text: text.replace("\r\n", "\n").replace('\r', "\n"),
        is_built_in,
    })
}

impl TextFile {
    pub fn start(&self) -> Place {
        Place::start_of(&self.path)
    }
}
