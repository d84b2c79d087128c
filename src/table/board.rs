//! What a game shows: its board and its ending.

use yew::prelude::*;

use super::give_up::GiveUpProps;
use super::{Ended, TableGame};
use crate::widgets::words::Words;

/// A board needs a round, and a callback for moves. The rest is optional.
#[derive(Properties, PartialEq)]
pub struct BoardProps<G: TableGame> {
    pub round: G::Round,
    pub play: Callback<G::Action>,
    /// What the board remembers beside the round, such as the text in a field.
    #[prop_or_default]
    pub state: G,
    #[prop_or_default]
    pub style: G::Style,
    /// True for a new round. False on a new page, where the heading keeps the focus.
    #[prop_or_default]
    pub takes_focus: bool,
    /// A remark from the table, to show beside the game's own message.
    #[prop_or_default]
    pub remark: Option<AttrValue>,
    /// `None` hides the "Give up" button.
    #[prop_or_default]
    pub give_up: Option<GiveUpProps>,
}

/// Lets a page show whichever game it is given.
pub trait GameViews: TableGame {
    fn board(props: BoardProps<Self>) -> Html;

    /// Wrap the ending in [`lazy`](crate::widgets::lazy::lazy), so that the board loads without it.
    fn ending(ended: Ended<Self::Round>) -> Html;

    /// A line that says so, if the round is not in the player's language.
    fn language_note(_round: &Self::Round, _words: &Words) -> Option<AttrValue> {
        None
    }

    /// A CSS class for the page, if the round's layout needs one.
    fn class(_round: &Self::Round) -> Option<&'static str> {
        None
    }
}
