//! The components that more than one screen is made of.

mod art;
mod chooser;
mod country_card;
mod feedback;
mod field;
mod figures;
mod forget_me;
mod frame;
mod map;
mod modal;
mod more_below;
mod radios;
mod retry;
mod share;
mod sound_fields;
mod tap_shield;
mod waiting;

pub use art::{Art, weather};
pub use chooser::{Choice, Chooser, key_badge};
pub use country_card::{CountryCard, Flag};
pub use feedback::{Feedback, Message, Tone};
pub use field::{LinkField, typed_text};
pub use figures::{Bar, Fact, Figure, Progress};
pub use forget_me::ForgetMe;
pub use frame::{Frame, PageHeading};
pub use map::{MapView, View};
pub use modal::Modal;
pub use more_below::MoreBelow;
pub use radios::radios;
pub use retry::Retry;
pub use share::Share;
pub use sound_fields::SoundFields;
pub use tap_shield::TapShield;
pub use waiting::waiting_mark;
