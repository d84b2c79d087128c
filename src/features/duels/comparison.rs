//! The player's result beside their friends'.

use yew::prelude::*;

use super::{Source, mark};
use crate::link::{Link, Shared};
use crate::rules::daily::Day;
use crate::store::{Record, Store};
use crate::widgets::words::Words;

/// Nothing, unless a friend's link has told how they did in this round.
pub fn comparison(source: &Source, result: &Record, store: &Store, words: &Words) -> Option<Html> {
    match source.day() {
        Some(day) => with_friends(day, result, store, words),
        None => with_sender(source.link()?, result, store, words),
    }
}

fn with_sender(link: &Link, result: &Record, store: &Store, words: &Words) -> Option<Html> {
    let (Shared::Hangman { theirs, .. } | Shared::HighLow { theirs, .. }) = link.shared else {
        return None;
    };
    let (game, ours) = (result.mode.game(), mark(result));
    let mut rows = vec![(words.you(), words.mark(game, ours))];
    if link
        .signature
        .is_some_and(|signed| store.is_own(signed, link.id))
    {
        return Some(card(words.own_link(), rows));
    }
    rows.push((words.your_friend(), words.mark(game, theirs)));
    Some(card(words.standing(ours.rank().cmp(&theirs.rank())), rows))
}

fn with_friends(day: Day, result: &Record, store: &Store, words: &Words) -> Option<Html> {
    let (friends, ours) = (store.friends(day), result.played());
    let named = words.friend_names(&friends).into_iter().zip(&friends);
    let others: Vec<_> = named
        .filter_map(|(name, friend)| Some((name, friend.card.get(ours.game)?)))
        .collect();
    let heading = match others[..] {
        [] => return None,
        [(_, theirs)] => words.standing(ours.points().cmp(&theirs.points())),
        _ => words.you_and_friends(),
    };
    let rows = [(words.you(), ours)].into_iter().chain(others);
    let rows = rows.map(|(name, played)| (name, words.played(played)));
    Some(card(heading, rows.collect()))
}

fn card(heading: AttrValue, rows: Vec<(AttrValue, AttrValue)>) -> Html {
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
