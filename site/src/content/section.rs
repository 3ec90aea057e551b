//! Groups a section's blocks into the parts that are laid out together.

use super::block::{Block, Prose, Step};
use super::excerpt::Excerpt;
use super::figure::Figure;

pub enum Part {
    Passage(Passage),
    Excerpt(Box<Excerpt>),
}

/// Prose, then at most two figures, then the steps that set them. Any of them may be absent.
#[derive(Default)]
pub struct Passage {
    pub prose: Vec<Prose>,
    pub figures: Vec<Figure>,
    pub steps: Vec<Step>,
    /// The number of its first step. Steps count from 1 again under each heading.
    pub first_step: usize,
}

impl Passage {
    fn takes(&self, block: &Block) -> bool {
        match block {
            Block::Prose(Prose::Heading(_)) | Block::Excerpt(_) => false,
            Block::Prose(_) | Block::Figure(_) => self.figures.is_empty() && self.steps.is_empty(),
            Block::Twin(_) | Block::Step(_) => true,
        }
    }
}

pub fn group(blocks: Vec<Block>) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut next_step = 1;
    for block in blocks {
        if matches!(block, Block::Prose(Prose::Heading(_))) {
            next_step = 1;
        }
        let open = parts.pop_if(|last| matches!(last, Part::Passage(open) if open.takes(&block)));
        let mut passage = match open {
            Some(Part::Passage(passage)) => passage,
            _ => Passage {
                first_step: next_step,
                ..Passage::default()
            },
        };
        match block {
            Block::Prose(prose) => passage.prose.push(prose),
            Block::Figure(figure) | Block::Twin(figure) => passage.figures.push(figure),
            Block::Step(step) => {
                passage.steps.push(step);
                next_step += 1;
            }
            Block::Excerpt(excerpt) => {
                parts.push(Part::Excerpt(excerpt));
                continue;
            }
        }
        parts.push(Part::Passage(passage));
    }
    parts
}
