//! The player as JavaScript sees it. The shell in `static/shell/` forwards the element's life here.
//!
//! Nothing here keeps a reference to the element, so a removed element can be collected. Nothing
//! calls out to the page either: effects and markup are returned, and the shell acts on them.

mod convert;
mod player;
mod screen;
mod shadow;
mod snapshot;
