//! What each deck has left to ask today, as other pages see it.

use std::rc::Rc;

use super::saved::{answers, plan};
use crate::features::sets::Shelved;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::learn::{Deck, Fact, Knowledge, Today};
use crate::rules::sets::Activity;
use crate::rules::sorting;
use crate::store::Store;

/// A deck that has questions left today.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    /// A set's title, or `None` for the world.
    pub title: Option<String>,
    pub route: Route,
    pub facts: Vec<Fact>,
}

/// What the player knows, and how many questions the world has left today.
pub fn world_today(store: &Store, day: Day) -> (Knowledge, usize) {
    let knowledge = Knowledge::of(&answers(store), day);
    let left = Today::of(&plan(store.settings()).deck(), &knowledge).left();
    (knowledge, left)
}

/// The decks that the player has begun and that have questions left: the world, and then the sets
/// on the shelf, the latest first. A word that two sets have is left to the first.
pub fn waiting(store: &Store, knowledge: &Knowledge) -> Vec<Waiting> {
    let mut all: Vec<Waiting> = Vec::new();
    let mut add = |title, route, deck: Deck, is_begun: bool| {
        if is_begun {
            let Today { reviews, new } = Today::of(&deck, knowledge);
            let mut facts = [reviews, new].concat();
            facts.retain(|fact| !all.iter().any(|other| other.facts.contains(fact)));
            all.extend((!facts.is_empty()).then_some(Waiting {
                title,
                route,
                facts,
            }));
        }
    };
    let is_begun = Fact::of_the_world().any(|fact| knowledge.has_seen(fact));
    add(None, Route::LESSON, plan(store.settings()).deck(), is_begun);
    for (route, deck) in shelved_decks(store) {
        let is_begun = deck.facts().iter().any(|&fact| knowledge.has_seen(fact));
        add(
            deck.set().map(|set| set.title.clone()),
            route,
            deck,
            is_begun,
        );
    }
    all
}

/// Each set on the shelf, the latest first, with the address for practising it.
pub fn shelved_decks(store: &Store) -> Vec<(Route, Deck)> {
    let mut shelved = store.all::<Shelved>("");
    sorting::sort_by(&mut shelved, |one, other| {
        (other.changed, &other.id).cmp(&(one.changed, &one.id))
    });
    let links = shelved.into_iter().map(|kept| kept.value.link);
    links
        .filter_map(|link| {
            let deck = Deck::of_set(Rc::new(link.word_set()?.clone()));
            Some((Route::Set(Activity::Practise, link.code), deck))
        })
        .collect()
}
