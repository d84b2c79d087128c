//! The hardest words of a set or a term, and making a new set of them.

use yew::prelude::*;

use crate::browser::page;
use crate::features::sets::new_draft;
use crate::link::Route;
use crate::rules::alphabet::Alphabet;
use crate::rules::list::Draft;
use crate::rules::markbook::{HardWord, SetResults};
use crate::rules::sets::{MAX_TITLE, WordSet};
use crate::widgets::store::StoreHandle;
use crate::widgets::words::Words;

/// `name` is that of the set or the class.
pub fn hardest_card(
    sets: &[SetResults],
    hard: &[HardWord],
    name: &str,
    store: &StoreHandle,
    words: &Words,
) -> Html {
    let on_make = draft_of(sets, hard, &words.class_hardest_title(name)).map(|draft| {
        let store = store.clone();
        Callback::from(move |_| {
            let id = store.write(|store| new_draft(&draft, store));
            page::go_to(&Route::Draft(id).href());
        })
    });
    html! {
        <section class="card" data-testid="hardest">
            <h3>{ words.class_hardest() }</h3>
            if hard.is_empty() {
                <p>{ words.class_none_hard() }</p>
            } else {
                <ul class="hardest-words">
                    for word in hard {
                        <li>
                            if sets.len() > 1 && sets[word.set].words[word.place].is_none() {
                                <bdi translate="no">{ words.set_title(&sets[word.set].title) }{ ": " }</bdi>
                            }
                            <b translate="no">{ sets[word.set].word(word.place) }</b>
                            { " " }
                            <span class="note">{ words.class_missed_by(word.missed, word.asked) }</span>
                        </li>
                    }
                </ul>
                if let Some(onclick) = on_make {
                    <button class="button primary" type="button" data-testid="make-set" {onclick}>
                        { words.class_make_set() }
                    </button>
                }
            }
            if sets.iter().any(|set| set.words.contains(&None)) {
                <p class="note">{ words.class_numbered() }</p>
            }
        </section>
    }
}

/// A set of the hard words that this device has, with the options of the hardest word's set. Its
/// alphabet is guessed, unless their sets agree on one.
pub fn draft_of(sets: &[SetResults], hard: &[HardWord], title: &str) -> Option<Draft> {
    let known = hard.iter().filter_map(|it| {
        Some((
            sets[it.set].words[it.place].clone()?,
            sets[it.set].set.as_ref(),
        ))
    });
    let (entries, origins): (Vec<_>, Vec<_>) = known.unzip();
    let first = *origins.first()?;
    let alphabet = |set: &Option<&WordSet>| set.map(|set| set.alphabet);
    let agreed =
        alphabet(&first).filter(|_| origins.iter().all(|set| alphabet(set) == alphabet(&first)));
    let plain = WordSet {
        drawing: Draft::default().drawing,
        ..WordSet::new("", Alphabet::ENGLISH, Vec::new())
    };
    Some(Draft {
        title: title.chars().take(MAX_TITLE).collect(),
        alphabet: agreed,
        ..Draft::of(&WordSet {
            entries,
            ..first.cloned().unwrap_or(plain)
        })
    })
}
