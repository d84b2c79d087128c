//! The line under a board's stage: how the round stands, and the way to give up.

use yew::prelude::*;

use super::{Command, Seat};
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct StatusProps {
    pub seat: Seat,
    pub text: AttrValue,
    /// The chances left, and how many there were, to show as pips.
    #[prop_or_default]
    pub pips: Option<(u8, u8)>,
    /// What giving up is called, where it is not that.
    #[prop_or_default]
    pub give_up: Option<AttrValue>,
}

#[component]
pub fn Status(props: &StatusProps) -> Html {
    let (words, seat) = (use_words(), &props.seat);
    html! {
        <div class="status">
            if let Some((left, of)) = props.pips {
                <span class="pips">
                    for pip in 0..of {
                        <i class={(pip >= left).then_some("spent")} />
                    }
                </span>
            }
            <span class="chances" data-testid="chances">{ &props.text }</span>
            if seat.is_playing() && (seat.is_started || seat.source.is_free()) {
                <button class="quiet" type="button" data-testid="give-up"
                    onclick={seat.send.reform(|_| Command::GiveUp)}>
                    { props.give_up.clone().unwrap_or_else(|| words.give_up()) }
                </button>
            }
        </div>
    }
}
