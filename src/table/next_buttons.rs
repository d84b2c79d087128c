//! The buttons under an ending: "Play again?", or a single one that goes on. They ignore input at
//! first (are "asleep"), so that a player who is still making moves doesn't dismiss the result.

use yew::prelude::*;

use super::{Command, NextStep};
use crate::rules::mode::Mode;
use crate::widgets::hooks::{use_elapsed, use_listener};
use crate::widgets::words::use_words;
use crate::widgets::{Choice, Chooser};

const WAKES_AFTER_MS: u32 = 600;
/// After fast play, the buttons wake only once no key or tap has come for this long.
const WAKES_AFTER_QUIET_MS: u32 = 1_200;

/// Whether an ending that has just appeared is still asleep. Once awake, it stays so.
#[hook]
pub fn use_sleep(was_played_fast: bool) -> bool {
    let inputs = use_state_eq(|| 0);
    let wait = if was_played_fast {
        WAKES_AFTER_QUIET_MS
    } else {
        WAKES_AFTER_MS
    };
    let is_asleep = !use_elapsed(Some(*inputs), wait);
    let on_input = Callback::from(move |_| {
        if was_played_fast && is_asleep {
            inputs.set(*inputs + 1);
        }
    });
    use_listener("keydown", on_input.clone());
    use_listener("pointerdown", on_input);
    is_asleep
}

#[derive(Properties, PartialEq)]
pub struct NextButtonsProps {
    pub next_step: NextStep,
    pub send: Callback<Command>,
    /// The mode that "Rematch" plays.
    pub mode: Option<Mode>,
    /// The button's label for [`NextStep::Onward`].
    pub next: Option<AttrValue>,
    pub is_asleep: bool,
}

#[component]
pub fn NextButtons(props: &NextButtonsProps) -> Html {
    let (words, send) = (use_words(), &props.send);
    let again = |label| Choice::new(Command::Again, "again", label);
    let exit = Choice::new(Command::Exit, "exit", words.no());
    let rematch = props
        .mode
        .map(|mode| Choice::new(Command::Choose(mode), "rematch", words.rematch()));
    // These choices have no letter keys, because letters are moves in some games.
    let choices = match props.next_step {
        NextStep::PlayAgain => vec![again(words.yes()), exit],
        NextStep::ChooseAgain => [again(words.yes()), exit]
            .into_iter()
            .chain(rematch)
            .collect(),
        NextStep::Onward => vec![again(props.next.clone().unwrap_or_default())],
        NextStep::BackToRound => vec![again(words.back_to_round())],
    };
    html! {
        <>
            if choices.len() > 1 {
                <p class="question">{ words.play_again() }</p>
            }
            <Chooser<Command> class="answers" {choices} is_asleep={props.is_asleep}
                on_pick={send} on_wrong_key={send.reform(|()| Command::WrongKey)} />
        </>
    }
}
