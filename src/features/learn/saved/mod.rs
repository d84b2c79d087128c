//! What is stored of lessons.

mod answers;
mod progress;
#[cfg(test)]
mod tests;

pub use progress::{Learning, OpenLesson};
