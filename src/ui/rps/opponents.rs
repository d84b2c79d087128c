//! The choice of opponent.

use yew::prelude::*;

use super::forget_me;
use crate::ui::markup::{El, el};
use crate::ui::store_handle::StoreHandle;
use crate::ui::widgets::{Choice, Message, Tone, chooser, feedback};

/// In the order of [`Opponent::ALL`](crate::rules::rps::Opponent::ALL).
static OPPONENTS: [Choice; 3] = [
    Choice::new("opponent-random", "Random computer player")
        .picture("die")
        .note("Throws by pure chance."),
    Choice::new("opponent-cheater", "Cheating computer player")
        .picture("mask")
        .note("The Cheater always throws what beats you."),
    Choice::new("opponent-mind-reader", "Mind Reader")
        .picture("eye")
        .note("Never sees your throw. Learns your habits."),
];

const WELCOME: &str = "Welcome! Rock beats Scissors, Scissors beat Paper, and Paper beats Rock.";
const OPTIONS: &str = "That key is no option. Press 1 for the Random player, 2 for the Cheater or 3 for the Mind Reader.";

pub fn opponents(store: &StoreHandle, slip: bool, on_pick: Callback<Option<usize>>) -> El {
    el("div.selector")
        .child(feedback(
            &Message::new(Tone::Plain, WELCOME),
            0,
            slip.then_some(OPTIONS),
        ))
        .child(el("h2").takes_focus(true).text("Choose your opponent"))
        .child(chooser("div.cards", &OPPONENTS, 0, on_pick))
        .child(forget_me(store))
}
