//! What a table gives a board, and what all boards have in common.

use yew::prelude::*;

use crate::rules::round::Round;
use crate::rules::words::Drawing;
use crate::ui::hooks::use_watch;
use crate::ui::names;
use crate::ui::widgets::element;

#[derive(Properties, PartialEq)]
pub struct BoardProps<R: PartialEq> {
    /// Where the board starts. From then on its reducer holds the round.
    pub round: R,
    pub setup: Setup,
}

#[derive(Clone, PartialEq)]
pub struct Setup {
    pub on_move: Callback<Round>,
    /// The button that gives up, where that is possible.
    pub give_up: Html,
    /// The options at the end of the round, after a key that was none of them.
    pub slip: Option<&'static str>,
    pub drawing: Drawing,
}

/// The one effect that hands a board's round to the table, after each action of its reducer.
#[hook]
pub fn use_report(setup: &Setup, turn: u32, round: Round) {
    let on_move = setup.on_move.clone();
    use_watch(turn, Box::new(move || on_move.emit(round)));
}

/// The chances as pips and in words, and the way to give up.
pub fn status_row(left: u8, of: u8, setup: &Setup) -> Html {
    let pips: Vec<Html> = (0..of)
        .map(|pip| element("i", if pip < left { "" } else { "spent" }, &[]))
        .collect();
    let words = names::counted(left.into(), "# chance left", "# chances left");
    element(
        "div",
        "status",
        &[
            element("span", "pips", &pips),
            html! { <span class="chances" data-testid="chances">{ words }</span> },
            setup.give_up.clone(),
        ],
    )
}
