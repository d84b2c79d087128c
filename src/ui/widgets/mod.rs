//! The pieces that more than one screen is made of.
//!
//! Most are plain functions. A component is for what has state or listens to keys.

mod basics;
mod chooser;
mod country_card;
mod feedback;
mod field;
mod figures;
mod map;
mod radios;
mod share;

pub use basics::{art, button, fact, frame, link, on_some};
pub use chooser::{Choice, chooser, key_badge};
pub use country_card::{country_card, flag};
pub use feedback::{Message, Tone, feedback};
pub use field::{entry_form, link_field, text_field};
pub use figures::{bar, figure, progress, table, table_row};
pub use map::{View, map};
pub use radios::{radios, setting};
pub use share::share;
