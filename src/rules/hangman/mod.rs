//! Hangman: a round, which country to deal next, and what the player has learnt.

mod atlas;
mod pool;
mod puzzle;
mod round;

pub use atlas::{Atlas, Standing};
pub use pool::{Meeting, Pool, missed};
pub use puzzle::{Chances, Puzzle};
pub use round::{Move, Refusal, Round, Tile, Verdict};
