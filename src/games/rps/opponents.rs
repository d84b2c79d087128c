//! The choice of opponent.

use yew::prelude::*;

use crate::rules::rps::Opponent;
use crate::store::Mode;
use crate::table::{Command, Remark, Seat};
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::use_words;
use crate::widgets::{Choice, Chooser, Feedback, ForgetMe, Message, Tone};

#[derive(Properties, PartialEq)]
pub struct OpponentsProps {
    pub seat: Seat,
}

#[component]
pub fn Opponents(OpponentsProps { seat }: &OpponentsProps) -> Html {
    let words = use_words();
    let heading = use_autofocus(seat.takes_focus);
    let choices = Opponent::ALL.map(|opponent| Choice {
        picture: Some(match opponent {
            Opponent::Random => "die",
            Opponent::Cheater => "mask",
            Opponent::MindReader => "eye",
        }),
        note: Some(words.opponent_note(opponent)),
        ..Choice::new(
            Command::Choose(Mode::Against(opponent)),
            format!("opponent-{}", opponent.key()),
            words.opponent_choice(opponent),
        )
    });
    html! {
        <div class="selector">
            <Feedback message={Message::new(Tone::Plain, words.rps_welcome())}
                remark={(seat.remark == Some(Remark::WrongKey)).then(|| words.opponent_keys())} />
            <h2 ref={heading} tabindex="-1">{ words.choose_opponent() }</h2>
            <Chooser<Command> class="cards" choices={Vec::from(choices)}
                on_pick={&seat.send} on_wrong_key={seat.send.reform(|()| Command::WrongKey)} />
            <ForgetMe />
        </div>
    }
}
