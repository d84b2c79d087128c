//! The way to give up, and the question that comes first. No typed key is a move meanwhile, since
//! Y or 1 may be meant as its answer. A tapped move answers it with No.

use yew::prelude::*;

use super::{Command, Remark, Seat, Source};
use crate::browser::{focus, keys};
use crate::widgets::hooks::{use_autofocus, use_listener};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct GiveUpProps {
    pub seat: Seat,
    pub label: Option<AttrValue>,
}

#[component]
pub fn GiveUp(GiveUpProps { seat, label }: &GiveUpProps) -> Html {
    let (words, opener) = (use_words(), use_node_ref());
    let is_asking = seat.remark == Some(Remark::AsksToGiveUp);
    let play_on = use_autofocus(is_asking);
    use_effect_with((is_asking, opener.clone()), |(is_asking, opener)| {
        let (was_asking, opener) = (*is_asking, opener.clone());
        move || {
            if was_asking {
                focus::rescue(&opener);
            }
        }
    });
    let on_key_down = use_callback(
        (is_asking, seat.send.clone()),
        |event, (is_asking, send)| {
            if *is_asking && keys::is_escape(&event) {
                send.emit(Command::PlayOn);
            }
        },
    );
    use_listener("keydown", on_key_down);

    let can_lose = seat.source != Source::Reverse;
    let send = |command| seat.send.reform(move |_| command);
    html! {
        if is_asking {
            <div class="confirm" role="group" aria-labelledby="stakes">
                <p id="stakes">{ words.give_up_question(can_lose) }</p>
                <button class="button danger" type="button" data-testid="give-up"
                    onclick={send(Command::GiveUp)}>
                    { words.give_up_confirm(can_lose) }
                </button>
                <button ref={play_on} class="button primary" type="button" data-testid="play-on"
                    onclick={send(Command::PlayOn)}>
                    { words.play_on() }
                </button>
            </div>
        } else {
            <button ref={opener} class="quiet" type="button" data-testid="give-up"
                onclick={send(Command::OfferToGiveUp)}>
                { label.clone().unwrap_or_else(|| words.give_up()) }
            </button>
        }
    }
}
