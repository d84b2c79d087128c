//! The reducer of a lesson.

mod action;
mod dealing;
mod playing;
mod reducer;
mod state;

pub use action::{Action, Dealing, Move, Reading};
pub use state::{Lesson, Scene};
