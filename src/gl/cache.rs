//! Targets, textures and meshes kept by name, so that nothing is made anew for every frame.

use super::error::GlError;
use super::source::Edit;
use glam::UVec2;
use std::{any::Any, cell::RefCell, rc::Rc};

/// Sizes kept under one name: enough for a page's players, in motion and at rest.
const SIZES_PER_NAME: usize = 4;
/// Beyond this many pixels under one name, older sizes go at once.
const PIXELS_PER_NAME: u32 = 6_000_000;

/// The most recently used entry comes last.
#[derive(Default)]
pub(super) struct Cache(RefCell<Vec<Entry>>);

struct Entry {
    name: &'static str,
    size: UVec2,
    contents: Option<Contents>,
    object: Rc<dyn Any>,
}

/// All that an object's contents depend on.
#[derive(Clone, PartialEq)]
pub(super) struct Contents {
    pub key: Vec<f32>,
    pub edit: Option<Edit>,
}

impl Cache {
    /// The object of this name and size, which is made if need be.
    pub fn get<T: Any>(
        &self,
        name: &'static str,
        size: UVec2,
        make: &dyn Fn() -> Result<T, GlError>,
    ) -> Result<Rc<T>, GlError> {
        let entry = match self.take(name, size) {
            Some(entry) => entry,
            None => Entry {
                name,
                size,
                contents: None,
                object: Rc::new(make()?),
            },
        };
        let object = entry.object.clone();
        self.0.borrow_mut().push(entry);
        Ok(object.downcast().expect("a name holds one type"))
    }

    pub fn forget(&self, name: &str) {
        self.0.borrow_mut().retain(|entry| entry.name != name);
    }

    /// Whether the object last asked for under `name` was filled for another key, or never. The
    /// caller must then fill it.
    pub fn is_stale(&self, name: &'static str, key: &[f32]) -> bool {
        let contents = Contents {
            key: key.into(),
            edit: None,
        };
        self.replace_contents(name, Some(contents.clone())) != Some(contents)
    }

    /// Notes what the object last asked for under `name` holds, and returns what it held.
    pub fn replace_contents(&self, name: &str, contents: Option<Contents>) -> Option<Contents> {
        let mut entries = self.0.borrow_mut();
        let entry = entries.iter_mut().rfind(|entry| entry.name == name)?;
        std::mem::replace(&mut entry.contents, contents)
    }

    /// Takes out the entry of this name and size or, if there is none, makes room for it.
    fn take(&self, name: &str, size: UVec2) -> Option<Entry> {
        let mut entries = self.0.borrow_mut();
        let is_wanted = |entry: &Entry| entry.name == name && entry.size == size;
        if let Some(index) = entries.iter().position(is_wanted) {
            return Some(entries.remove(index));
        }
        let (mut sizes, mut pixels) = (1, size.element_product());
        for index in (0..entries.len()).rev() {
            if entries[index].name == name {
                sizes += 1;
                pixels += entries[index].size.element_product();
                if sizes > SIZES_PER_NAME || pixels > PIXELS_PER_NAME {
                    entries.remove(index);
                }
            }
        }
        None
    }
}
