//! The frame around a board: its heading and options, saving, and its ending. Nothing here names a
//! game or a feature.
//!
//! A game implements [`TableGame`] and [`GameViews`]. A page says where its rounds come from with a
//! [`Source`], calls [`use_sitting`] to get the reducer, and lays the board on a [`Table`].

mod board;
mod command;
mod earned;
mod earnings;
mod ending;
mod ending_layout;
mod game;
mod give_up;
mod layout;
mod link;
mod next_buttons;
mod options;
mod sitting;
mod sounds;
mod source;
mod state;
mod status;
mod variant_tabs;
mod world;

pub use board::{BoardProps, GameViews};
pub use command::{Command, NextStep, Remark};
#[cfg(test)]
pub use earned::{Earned, Feat};
pub use earnings::earned_item;
pub use ending::{Ended, Ending, EndingProps};
pub use ending_layout::EndingLayout;
pub use game::TableGame;
pub use give_up::GiveUp;
pub use layout::Table;
pub use link::LinkProps;
pub use options::Options;
#[cfg(test)]
pub use sitting::test_tab;
pub use sitting::{Scene, Sitting, Step, use_sitting};
pub use sounds::{MoveSound, Sounds};
pub use source::{AnySource, Next, Source};
pub use state::TableState;
pub use status::Status;
pub use variant_tabs::VariantTabs;
pub use world::World;
