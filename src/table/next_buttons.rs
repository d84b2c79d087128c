//! The buttons under an ending: "Play again?", or a single one that goes on.

use yew::prelude::*;

use super::{Command, NextStep};
use crate::rules::mode::Mode;
use crate::widgets::words::use_words;
use crate::widgets::{Choice, Chooser};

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
    let rematch = props.mode.map(|mode| Choice {
        note: Some(words.rematch_note()),
        ..Choice::new(Command::Choose(mode), "rematch", words.rematch())
    });
    // These choices have no letter keys, because letters are moves in some games.
    let choices = match props.next_step {
        NextStep::PlayAgain => vec![again(words.yes()), exit],
        NextStep::ChooseAgain => {
            let yes = Choice {
                note: Some(words.again_note()),
                ..again(words.yes())
            };
            [yes, exit].into_iter().chain(rematch).collect()
        }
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
