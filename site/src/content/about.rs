//! `about.md`: what a page says of its lesson before and after its sections.

use super::fields::Fields;
use super::reader::{self, Reader};
use crate::fault::Report;
use crate::pair::Pair;

const KINDS: [&str; 5] = ["spec", "lead", "picture", "technique", "source"];

pub struct About {
    pub spec: Option<Pair>,
    pub lead: Option<Pair>,
    /// The lead as plain text.
    pub summary: Option<Pair>,
    /// The stage's alt text, or else the lesson's title.
    pub picture: Pair,
    pub technique: Option<Pair>,
    pub sources: Vec<Pair>,
}

impl About {
    pub fn read(blocks: &[Fields], reader: &Reader) -> About {
        let mut seen = Vec::new();
        for block in blocks {
            let kind = block.kind();
            if !KINDS.contains(&kind) {
                reader.report.add(block.unknown_kind(&KINDS));
                continue;
            }
            block.allow(&[], reader.report);
            if seen.contains(&kind) {
                let message = format!("a second `{kind}:` block; only `source:` may repeat");
                reader.report.add(block.head().place.fault(message));
            } else if kind != "source" {
                seen.push(kind);
            }
        }
        let prose = |kind| reader.prose(first(blocks, kind)?, "");
        let sources = blocks.iter().filter(|block| block.kind() == "source");
        About {
            spec: prose("spec"),
            lead: prose("lead"),
            summary: first(blocks, "lead").and_then(|lead| reader::plain(lead, "", reader.report)),
            picture: picture(blocks, reader.report).unwrap_or((&reader.lesson.title).into()),
            technique: prose("technique"),
            sources: sources
                .filter_map(|block| reader.prose(block, ""))
                .collect(),
        }
    }
}

/// What the stage shows as the page opens, as plain text.
pub fn picture(blocks: &[Fields], report: &Report) -> Option<Pair> {
    reader::plain(first(blocks, "picture")?, "", report)
}

fn first<'a>(blocks: &'a [Fields], kind: &str) -> Option<&'a Fields> {
    blocks.iter().find(|block| block.kind() == kind)
}
