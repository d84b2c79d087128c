//! What the router tells every page.

use yew::prelude::*;

use crate::rules::daily::Day;

/// The router reads these in its event handler, so that no page reads them while it renders.
#[derive(Clone, Copy, PartialEq, Properties)]
pub struct Visit {
    pub today: Day,
    /// For whatever the page begins with, such as a first round.
    pub seed: u64,
    /// After a reload or Back, the id of the ending, draft or hand-in that was showing.
    pub bookmark: Option<u64>,
}
