//! The choice of opponent.

use yew::prelude::*;

use super::Memory;
use super::forget_me::ForgetMe;
use super::last_report::LastReportButton;
use crate::rules::mode::Mode;
use crate::rules::rps::Opponent;
use crate::table::{Command, Remark, TableState};
use crate::widgets::hooks::use_autofocus;
use crate::widgets::lazy::{lazy_unseen, part};
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{Choice, Chooser, Feedback, Message, Tone};

#[derive(Properties, PartialEq)]
pub struct OpponentsProps {
    pub table: TableState,
    pub send: Callback<Command>,
}

part! {
    rps_ending: fn what_it_knows(on_forget: Callback<()>) -> Html {
        html! { <><LastReportButton /><ForgetMe {on_forget} /></> }
    }
}

#[component]
pub fn Opponents(OpponentsProps { table, send }: &OpponentsProps) -> Html {
    let words = use_words();
    let heading = use_autofocus(table.has_moved_on);
    // It stays after "Forget me", to say that it has.
    let store = use_store();
    let has_met = *use_memo((), |()| Memory::is_any(&store.read()));
    let on_forget = send.reform(|()| Command::Follow);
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
            words.opponent_name(opponent),
        )
    });
    html! {
        <div class="selector">
            <Feedback message={Message::new(Tone::Plain, words.rps_welcome())}
                remark={(table.remark == Some(Remark::WrongKey)).then(|| words.opponent_keys())} />
            <h2 ref={heading} tabindex="-1">{ words.choose_opponent() }</h2>
            <Chooser<Command> class="cards" choices={Vec::from(choices)}
                on_pick={send} on_wrong_key={send.reform(|()| Command::WrongKey)} />
            if has_met {
                { lazy_unseen(move || what_it_knows(on_forget.clone())) }
            }
        </div>
    }
}
