//! What the store asks of a round.

use serde::Serialize;

use crate::rules::mode::Mode;
use crate::rules::playable::Playable;

pub trait Stored: Playable + Clone + PartialEq + 'static {
    fn to_json(&self) -> impl Serialize;

    /// Replays the moves through the rules. `None` for a mode of another game, and for whatever
    /// no player could have done.
    fn from_json(mode: Mode, json: &str) -> Option<Self>;
}
