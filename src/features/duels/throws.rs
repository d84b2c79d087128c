//! Five throws at a time: making them, and seeing them opened.

use yew::prelude::*;

use super::stage::StageProps;
use crate::games::rps::{Hands, picture, throw_choices};
use crate::rules::duel::{FIVE, Stage, Step};
use crate::rules::outcome::Outcome;
use crate::rules::rps::{Exchange, Throw};
use crate::table::Status;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Art, Chooser, Feedback, Message, Tone};

#[component]
pub fn Throwing(
    StageProps {
        duel,
        takes_focus,
        act,
    }: &StageProps,
) -> Html {
    let (words, heading, made) = (use_words(), use_autofocus(*takes_focus), &duel.throws);
    let is_answering = duel.stage == Stage::Solve;
    // How many throws had been made when a wrong key was pressed.
    let wrong_key = use_state_eq(|| None);
    let remark = (*wrong_key == Some(made.len())).then(|| words.throw_keys());
    let (count, note_wrong_key) = (made.len(), wrong_key.setter());
    let message = match made.last() {
        Some(&throw) => words.duel_thrown(&words.throw_name(throw)),
        None => words.choose_throw(),
    };
    html! {
        <div class="board throwing">
            <div class="stage">
                <h2 ref={heading} tabindex="-1" aria-describedby="feedback">
                    { words.duel_throws_heading(is_answering) }
                </h2>
                <ol class="five" data-testid="five">
                    for place in 0..FIVE {
                        <li aria-current={(place == count).then_some("step")}>
                            if is_answering {
                                { face_down() }
                            }
                            { slot(made.get(place).copied(), &words) }
                        </li>
                    }
                </ol>
            </div>
            <div class="panel">
                <Status text={words.match_throws_left(FIVE - count)}>
                    if count > 0 {
                        <button class="quiet" type="button" data-testid="undo"
                            onclick={act.reform(|_| Step::TakeThrowBack)}>
                            { words.teams_undo() }
                        </button>
                    }
                </Status>
                <Feedback message={Message::new(Tone::Plain, message)} turn={count as u32} {remark} />
                <Chooser<Throw> class="controls throws" choices={throw_choices(|throw| throw, &words)}
                    is_played_fast=true on_pick={act.reform(Step::Throw)}
                    on_wrong_key={move |()| note_wrong_key.set(Some(count))} />
            </div>
        </div>
    }
}

/// The first so many exchanges, with ours as the `player`. The markup doesn't hold the friend's others.
pub fn opened(
    all: &[Exchange],
    shown: usize,
    is_done: bool,
    friend: &AttrValue,
    words: &Words,
) -> Html {
    let last = all[..shown].last().copied();
    let column = |(place, exchange): (usize, &Exchange)| {
        let outcome = (place < shown).then(|| exchange.outcome());
        html! {
            <li class={outcome.map(Outcome::key)} data-result={outcome.map(Outcome::key)}>
                { outcome.map_or_else(face_down, |_| slot(Some(exchange.computer), words)) }
                { slot(Some(exchange.player), words) }
                <b>{ outcome.map(|outcome| words.duel_exchange(outcome)) }</b>
            </li>
        }
    };
    html! {
        <div class="stage">
            if !is_done {
                <div class="arena">
                    // A new key replays the reveal.
                    <Hands key={shown} names={[words.you(), friend.clone()]} {last} outcome={None}
                        pumps={last.is_some()} />
                </div>
            }
            if is_done {
                <p class="whose theirs"><bdi translate="no">{ friend }</bdi></p>
            }
            <ol class="five" data-testid="five">{ for all.iter().enumerate().map(column) }</ol>
            if is_done {
                <p class="whose">{ words.you() }</p>
            }
        </div>
    }
}

fn slot(throw: Option<Throw>, words: &Words) -> Html {
    html! {
        if let Some(throw) = throw {
            <span class="made" role="img" aria-label={words.throw_name(throw)}>
                <Art class="picture" name={picture(throw)} />
            </span>
        } else {
            <span class="empty" />
        }
    }
}

fn face_down() -> Html {
    html! { <span class="face-down" aria-hidden="true">{ "?" }</span> }
}
