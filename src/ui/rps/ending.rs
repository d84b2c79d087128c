//! The end of a match.

use yew::prelude::*;

use super::report::HabitReport;
use crate::rules::rps::{Match, Opponent};
use crate::ui::table::{Ended, Ending};
use crate::ui::words::use_words;

#[component]
pub fn RpsEnding(Ended { seat, save, result }: &Ended<Match>) -> Html {
    let (words, opponent) = (use_words(), save.round.progress().opponent);
    let note = match opponent {
        Opponent::Cheater => Some(words.cheater_note()),
        Opponent::Random | Opponent::MindReader => result.helped.then(|| words.peeked_note()),
    };
    html! {
        <Ending seat={seat.clone()} result={*result} {note}>
            if opponent == Opponent::MindReader {
                <HabitReport exchanges={save.round.exchanges().to_vec()} />
            }
        </Ending>
    }
}
