//! What a game shows: its board and its ending.

use yew::prelude::*;

use super::give_up::GiveUpProps;
use super::{Ended, TableGame};

/// A board needs a round, and a callback for moves. The rest is optional.
#[derive(Properties, PartialEq)]
pub struct BoardProps<G: TableGame> {
    pub round: G::Round,
    pub play: Callback<G::Action>,
    /// What the game's reducer has noted beside the round.
    #[prop_or_default]
    pub state: G,
    #[prop_or_default]
    pub style: G::Style,
    /// A new page leaves the focus on its heading, and a new round takes it.
    #[prop_or_default]
    pub takes_focus: bool,
    /// The table's, to show beside the game's own message.
    #[prop_or_default]
    pub remark: Option<AttrValue>,
    /// Where the round can be given up.
    #[prop_or_default]
    pub give_up: Option<GiveUpProps>,
}

/// Lets a page show whichever game it is given.
pub trait GameViews: TableGame {
    fn board(props: BoardProps<Self>) -> Html;

    /// It should be [`lazy`](crate::widgets::lazy::lazy), so that no board waits for it.
    fn ending(ended: Ended<Self::Round>) -> Html;

    /// A class for the page, where the round's layout needs one.
    fn class(_round: &Self::Round) -> Option<&'static str> {
        None
    }
}
