//! The pieces that more than one screen is made of.
//!
//! Most are plain functions. A component is for what has state or listens to keys.

mod basics;
mod chooser;
mod country_card;
mod feedback;
mod figures;
mod map;
mod radios;
mod share;

pub use basics::{art, button, element, frame, link, on_click, on_some, text};
pub use chooser::{Choice, Chooser, key_badge};
pub use country_card::{country_card, flag};
pub use feedback::{Message, Tone, feedback};
pub use figures::{bar, figures, table};
pub use map::{MapView, View};
pub use radios::{radios, setting};
pub use share::{Share, link_field};
