//! What the generator must know of a shader without compiling it.

pub mod authored;
pub mod declarations;
mod expression;
mod preprocessor;
pub mod strip;
