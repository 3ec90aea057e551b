//! What is wrong with a site's files, and where.

use crate::limits;
use serde::Serialize;
use std::{cell::RefCell, collections::BTreeSet, error::Error, fmt, rc::Rc};

/// A line of a file, counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: Rc<str>,
    pub line: usize,
}

impl Place {
    pub fn start_of(file: &str) -> Place {
        let file = file.into();
        Place { file, line: 1 }
    }

    /// Another line of the same file.
    pub fn at_line(&self, line: usize) -> Place {
        let file = self.file.clone();
        Place { file, line }
    }

    pub fn fault(&self, message: impl fmt::Display) -> Fault {
        Fault {
            file: self.file.to_string(),
            line: self.line,
            message: message.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fault {
    pub file: String,
    pub line: usize,
    pub message: String,
}

pub type Checked<T> = Result<T, Fault>;

/// Collects faults while reading goes on, so that an author can mend them all in one go.
#[derive(Default)]
pub struct Report(RefCell<BTreeSet<Fault>>);

impl Report {
    pub fn add(&self, fault: Fault) {
        self.0.borrow_mut().insert(fault);
    }

    /// The value, or nothing once its fault is noted.
    pub fn keep<T>(&self, result: Checked<T>) -> Option<T> {
        result.map_err(|fault| self.add(fault)).ok()
    }

    pub fn absorb(&self, other: Report) {
        self.0.borrow_mut().extend(other.0.into_inner());
    }

    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    /// Runs `read`, whose result stands only if it reports nothing.
    pub fn gather<T>(read: impl FnOnce(&Report) -> Option<T>) -> Result<T, Faults> {
        let report = Report::default();
        match read(&report) {
            Some(value) if report.count() == 0 => Ok(value),
            _ => Err(report.into_faults()),
        }
    }

    fn into_faults(self) -> Faults {
        let (all, mut listed) = (Vec::from_iter(self.0.into_inner()), Vec::new());
        for of_file in all.chunk_by(|a, b| a.file == b.file) {
            let (first, rest) = of_file.split_at(of_file.len().min(limits::FAULTS));
            listed.extend_from_slice(first);
            listed.extend(rest.first().map(|next| Fault {
                message: format!("and {} more in this file, from here on", rest.len()),
                ..next.clone()
            }));
        }
        Faults(listed)
    }
}

/// In the order of their files and lines.
#[derive(Debug)]
pub struct Faults(pub Vec<Fault>);

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.file, self.line, self.message)
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let lines = Vec::from_iter(self.0.iter().map(Fault::to_string));
        formatter.write_str(&lines.join("\n"))
    }
}

impl Error for Faults {}
