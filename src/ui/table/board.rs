//! What a table gives a board, and what all boards have in common.

use yew::prelude::*;

use crate::rules::round::Round;
use crate::rules::words::Drawing;
use crate::ui::hooks::use_watch;
use crate::ui::markup::{El, el};
use crate::ui::names;
use crate::ui::widgets::button;

#[derive(Properties)]
pub struct BoardProps<R> {
    /// Where the board starts. From then on its reducer holds the round.
    pub round: R,
    pub setup: Setup,
}

/// A board draws from its reducer, so only these parts of its setup can call for a new render.
/// The callbacks differ every time, but all lead to the same table.
impl<R> PartialEq for BoardProps<R> {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.setup, &other.setup);
        let give_up = |setup: &Setup| setup.give_up.as_ref().map(|(label, _)| *label);
        ours.slip == theirs.slip
            && ours.drawing == theirs.drawing
            && give_up(ours) == give_up(theirs)
    }
}

#[derive(Clone)]
pub struct Setup {
    pub on_move: Callback<Round>,
    /// Where giving up is possible: what it is called here, and how to do it.
    pub give_up: Option<(&'static str, Callback<()>)>,
    /// A word from the table, such as the options after a key that was none of them.
    pub slip: Option<&'static str>,
    pub may_peek: bool,
    pub drawing: Drawing,
}

/// The one effect that hands a board's round to the table, after each action of its reducer.
#[hook]
pub fn use_report(setup: &Setup, turn: u32, round: Round) {
    let on_move = setup.on_move.clone();
    use_watch(turn, Box::new(move || on_move.emit(round)));
}

/// The chances as pips and in words, and the way to give up.
pub fn status_row(left: u8, of: u8, setup: &Setup) -> El {
    let pips = (0..of).fold(el("span.pips"), |pips, pip| {
        pips.child(el(if pip < left { "i" } else { "i.spent" }))
    });
    status_line(Some(pips), &names::chances_left(left.into()), setup)
}

pub fn status_line(pips: Option<El>, chances: &str, setup: &Setup) -> El {
    let give_up = setup.give_up.as_ref();
    el("div.status")
        .maybe(pips)
        .child(el("span.chances").test_id("chances").text(chances))
        .maybe(give_up.map(|(label, send)| {
            button("button.quiet", "give-up")
                .text(*label)
                .sends(send, ())
        }))
}
