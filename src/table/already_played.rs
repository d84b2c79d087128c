//! A daily round or a challenge that was played before, as far as its record tells of it.

use yew::prelude::*;

use super::challenge::Invitation;
use super::comparison::comparison;
use super::{Seat, Source, mark, onward};
use crate::link::Shared;
use crate::rules::countries::Country;
use crate::rules::game::Game;
use crate::store::Record;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{CountryCard, trail};

#[derive(Properties, PartialEq)]
pub struct SettledProps {
    pub seat: Seat,
    pub result: Record,
}

#[component]
pub fn Settled(SettledProps { seat, result }: &SettledProps) -> Html {
    let (store, words, source) = (use_store(), use_words(), &seat.source);
    let heading = use_autofocus(seat.takes_focus);
    let label = match source.day() {
        Some(_) => onward::daily_label(source, &store.history, seat.today, &words),
        None => words.play_another(),
    };
    let reply = source.shared().map(|shared| shared.answered(mark(result)));
    html! {
        <div class="stack settled">
            <div class="recap">
                <h2 ref={heading} tabindex="-1" data-testid="done">{ words.already_played() }</h2>
                if let Some(answer) = answer(source, result, &words) {
                    <p class="verdict">{ answer }</p>
                }
                if source.day().is_some() {
                    <p>{ words.played(result.played()) }</p>
                    { trail(result.trail) }
                }
            </div>
            { comparison(source, result, &store.read(), &words) }
            <a class="button primary" href={onward::from(source, &store.history, seat.today).href()}>
                { label }
            </a>
            if let Some(challenge) = reply {
                <Invitation source={source.clone()} id={result.id} {challenge} />
            }
            if let Some(country) = result.country.and_then(Country::from_code) {
                <CountryCard {country} />
            }
        </div>
    }
}

fn answer(source: &Source, result: &Record, words: &Words) -> Option<Html> {
    let word = |word: &str| words.settled_word(&html! { <bdi translate="no">{ word }</bdi> });
    let number = |secret: u16| words.settled_number(secret).into();
    match (source, source.shared()) {
        (_, Some(Shared::Hangman { answer, .. })) => Some(word(answer)),
        (_, Some(Shared::HighLow { puzzle, .. })) => Some(number(puzzle.secret())),
        (Source::Daily(day, Game::HighLow), _) => Some(number(day.high_low().secret())),
        _ => Some(word(
            &words.country_name(Country::from_code(result.country?)?),
        )),
    }
}
