//! The end of a turn: sending it, and waiting for the friend's.

use yew::prelude::*;

use super::address::new_route;
use super::habits::habits;
use super::name::use_sender_name;
use super::stage::StageProps;
use crate::browser::{intl, page};
use crate::link::{Route, duel};
use crate::rules::duel::{Duel, Stage, Step, Turn};
use crate::rules::game::Game;
use crate::rules::sets::text::{is_blank, tidy};
use crate::widgets::guard::Guard;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Art, LinkField, PersonField, Share};

#[component]
pub fn Sending(
    StageProps {
        duel,
        takes_focus,
        act,
    }: &StageProps,
) -> Html {
    let (words, heading, (name, on_type)) =
        (use_words(), use_autofocus(*takes_focus), use_sender_name());
    let turn = Turn {
        name: intl::composed(&name),
        ..duel.ours.clone()
    };
    let address = page::address_of(&Route::Duel(duel::code(&turn)).href());
    let line = words.duel_text(turn.number == 1, &words.game_name(duel.game));
    let label = match is_blank(&duel.friend) {
        true => words.duel_send_unnamed(),
        false => words.duel_send(&tidy(&duel.friend)),
    };
    let title = match duel.stage {
        Stage::Wait => words.duel_waiting(&words.friend_name(&duel.friend)),
        _ => words.duel_ready(),
    };
    html! {
        <div class="sending">
            <Guard must_be_seen=true />
            <Art class="picture" name="pass" />
            <h2 ref={heading} tabindex="-1">{ title }</h2>
            <p class="note">{ words.duel_reply_note() }</p>
            <div class="both-names">
                <PersonField id="name" label={words.duel_your_name()} value={(*name).clone()} {on_type} />
                if duel.theirs.name.is_empty() {
                    <PersonField id="friend-name" label={words.duel_friend_name()} value={duel.friend.clone()}
                        on_type={act.reform(Step::NameFriend)} />
                }
            </div>
            if duel.may_be_forwarded() {
                <p class="note">{ words.duel_same_name() }</p>
            }
            <Share text={format!("{line}\n{address}")} {label} on_sent={act.reform(|()| Step::Sent)} />
            <div oncopy={act.reform(|_| Step::Sent)}>
                <LinkField id="duel-link" label={words.duel_link()} {address} />
            </div>
            <div class="other-steps">
                if duel.can_unset() {
                    <button class="quiet" type="button" data-testid="unhide" onclick={act.reform(|_| Step::Unset)}>
                        { words.pass_back() }
                    </button>
                }
                <a href={Route::DUELS.href()}>{ words.duels_yours() }</a>
            </div>
            if duel.game == Game::Rps && !duel.opened.is_empty() {
                { habits(&duel.opened, &words) }
            }
        </div>
    }
}

pub fn ended(duel: &Duel, act: &Callback<Step>, words: &Words) -> Html {
    html! {
        <div class="sending">
            <Art class="picture" name="cup" />
            <h2 data-testid="duel-ended">{ words.duel_ended() }</h2>
            <p class="note">{ words.duel_lead(duel) }</p>
            <div class="row">
                <a class="button primary" href={new_route(duel.game).href()}>{ words.duels_new() }</a>
                <button class="button" type="button" data-testid="play-on" onclick={act.reform(|_| Step::Resume)}>
                    { words.play_on() }
                </button>
            </div>
            if !duel.opened.is_empty() {
                { habits(&duel.opened, words) }
            }
        </div>
    }
}
