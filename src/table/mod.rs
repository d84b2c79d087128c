//! What all games share around their boards. Nothing here imports a game.
//!
//! A game implements [`TableGame`] and calls [`use_sitting`], which gives it its one reducer, a
//! [`Sitting`](sitting::Sitting). It lays its board on a [`Table`], with an [`Ending`] once the
//! round is over.

mod action;
mod already_played;
mod answers;
mod challenge;
mod comparison;
mod earned;
mod ending;
mod ending_layout;
mod game;
mod give_up;
mod hook;
mod layout;
mod onward;
mod options;
mod scene;
mod seat;
mod sitting;
mod sounds;
mod source;
mod status;
#[cfg(test)]
pub mod test_tab;

pub use action::Command;
pub use already_played::Settled;
pub use answers::use_sleep;
pub use challenge::mark;
pub use ending::Ending;
pub use ending_layout::Finale;
pub use game::{Deal, TableGame};
pub use hook::{Seated, TableProps, use_sitting};
pub use layout::Table;
pub use options::Options;
pub use scene::{Remark, Scene};
pub use seat::{BoardProps, Ended, Seat, Sequel, Sounding};
pub use sounds::Sounds;
pub use source::Source;
pub use status::{Status, pips};
