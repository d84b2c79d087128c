//! Choosing a word or a number for the friend.

use yew::prelude::*;

use super::stage::StageProps;
use crate::browser;
use crate::features::party::{SecretScreen, TooLong};
use crate::games::hangman::meetings;
use crate::link::duel::fits;
use crate::rules::countries::Lexicon;
use crate::rules::duel::{Mark, Puzzle, Step, Task, Turn};
use crate::rules::game::Game;
use crate::rules::hangman::{self, Chances, Meeting, Pool};
use crate::rules::party::Secret;
use crate::rules::rng::Rng;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[component]
pub fn SetTask(
    StageProps {
        duel,
        takes_focus,
        act,
    }: &StageProps,
) -> Html {
    let (store, words) = (use_store(), use_words());
    // Both play by the options of whoever began the duel.
    let (chances, range) = match duel.their_puzzle() {
        Some(Puzzle::Hangman(word)) => (word.chances, store.settings.get()),
        Some(Puzzle::HighLow(number)) => (store.settings.get(), number.range()),
        _ => (store.settings.get(), store.settings.get()),
    };
    let turn = duel.ours.clone();
    let measure = Callback::from(move |secret| match secret {
        Secret::Word(word) => excess(&turn, &word),
        Secret::Number(_) => None,
    });
    let (turn, lexicon, dealer) = (duel.ours.clone(), words.lexicon(), act.clone());
    let deal = Callback::from(move |_| {
        let (pool, met) = (store.settings.get(), meetings(&store.history));
        if let Some(country) = country_for(&turn, pool, &met, chances, &lexicon, browser::seed()) {
            dealer.emit(Step::Deal(country));
        }
    });
    html! {
        <SecretScreen game={duel.game} heading={words.duel_pick(duel.game == Game::HighLow)}
            {chances} {range} takes_focus={*takes_focus} {measure}
            on_hide={act.reform(|secret: Secret| Step::Set(secret.into()))}>
            if duel.game == Game::Hangman {
                <button class="button" type="button" data-testid="deal-country" onclick={deal}>
                    { words.duel_deal() }
                </button>
            }
        </SecretScreen>
    }
}

fn has_room(turn: &Turn, word: hangman::Puzzle, to_beat: Option<Mark>) -> bool {
    let puzzle = Puzzle::Hangman(word);
    fits(&Turn {
        task: Some(Task { puzzle, to_beat }),
        ..turn.clone()
    })
}

/// Which of the word and its clue is too long for this turn's link, if either is.
pub fn excess(turn: &Turn, word: &hangman::Puzzle) -> Option<TooLong> {
    let fits_with = |answer: &str, clue: &str| {
        let (answer, clue) = (answer.into(), clue.into());
        has_room(
            turn,
            hangman::Puzzle {
                answer,
                clue,
                ..word.clone()
            },
            None,
        )
    };
    let most = |text: &str, fits: &dyn Fn(&str) -> bool| {
        let starts = text
            .char_indices()
            .map(|(at, last)| &text[..at + last.len_utf8()]);
        let most = starts.take_while(|start| fits(start)).count();
        (most < text.chars().count()).then_some(most)
    };
    (most(&word.answer, &|start| fits_with(start, "")).map(TooLong::Word))
        .or_else(|| most(&word.clue, &|start| fits_with(&word.answer, start)).map(TooLong::Clue))
}

/// Deals a country whose name fits this turn's link. Nearly always, the first one does.
pub fn country_for(
    turn: &Turn,
    pool: Pool,
    meetings: &[Meeting],
    chances: Chances,
    lexicon: &Lexicon,
    seed: u64,
) -> Option<hangman::Puzzle> {
    let (mut rng, any_mark) = (Rng::new(seed), Mark::default());
    let pools = [pool].into_iter().chain([Pool::World; 50]);
    (pools.filter_map(|pool| pool.deal(meetings, rng.next_u64())))
        .map(|country| hangman::Puzzle::of(country, chances).spelt_in(lexicon))
        .find(|country| has_room(turn, country.clone(), Some(any_mark)))
}
