//! The player's result beside the sender's.

use std::cmp::Ordering;
use std::rc::Rc;

use yew::prelude::*;

use super::is_own;
use super::puzzles::mark;
use crate::link::{Link, Mark, Shared};
use crate::rules::game::Game;
use crate::store::Record;
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct ComparisonProps {
    pub link: Rc<Link>,
    pub result: Record,
}

#[component]
pub fn Comparison(ComparisonProps { link, result }: &ComparisonProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (Shared::Hangman { theirs, .. } | Shared::HighLow { theirs, .. }) = link.shared else {
        return html! {};
    };
    let (game, ours) = (result.mode.game(), mark(result));
    let mut rows = vec![(words.you(), in_words(game, ours, &words))];
    if (link.signature).is_some_and(|signed| is_own(&store.read(), signed, link.id)) {
        return comparison_card(words.own_link(), rows);
    }
    rows.push((words.your_friend(), in_words(game, theirs, &words)));
    comparison_card(standing(ours.rank().cmp(&theirs.rank()), &words), rows)
}

fn in_words(game: Game, mark: Mark, words: &Words) -> AttrValue {
    match game {
        _ if !mark.won => words.challenge_lost(mark.helped),
        Game::Hangman => words.challenge_won_with_misses(mark.count, mark.helped),
        _ => words.challenge_won_in_guesses(mark.count, mark.helped),
    }
}

/// The heading that says whether the player beat one friend.
pub fn standing(standing: Ordering, words: &Words) -> AttrValue {
    match standing {
        Ordering::Greater => words.challenge_ahead(),
        Ordering::Equal => words.challenge_tied(),
        Ordering::Less => words.challenge_behind(),
    }
}

/// Each row is a name and a result.
pub fn comparison_card(heading: AttrValue, rows: Vec<(AttrValue, AttrValue)>) -> Html {
    html! {
        <div class="card comparison" data-testid="comparison">
            <h2>{ heading }</h2>
            <dl class="facts">
                for (name, result) in rows {
                    <div>
                        <dt><bdi>{ name }</bdi></dt>
                        <dd>{ result }</dd>
                    </div>
                }
            </dl>
        </div>
    }
}
