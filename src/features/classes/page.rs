//! A class's page: the grid of results, the hardest words, and the download.

use yew::prelude::*;

use super::actions::{Download, Hardest};
use super::grid::Grid;
use super::results::ClassResults;
use super::saved;
use crate::browser::{clock, focus};
use crate::features::sets::Item;
use crate::link::Route;
use crate::rules::countries::Lexicon;
use crate::rules::sets::{Activity, Filed, Pupil, WordSet};
use crate::rules::sorting;
use crate::store::Store;
use crate::widgets::Frame;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::place::use_place;
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct ClassProps {
    /// The id of the set's link.
    pub set: u64,
    /// The id of the pupil whose link is open.
    #[prop_or_default]
    pub newcomer: Option<u64>,
    /// What opening that link changed, unless the page has been reloaded since.
    #[prop_or_default]
    pub filed: Option<Filed>,
}

#[component]
pub fn ClassPage(props: &ClassProps) -> Html {
    use_place();
    let (store, words, id) = (use_store(), use_words(), props.set);
    let results = use_stored((id, words.clone()), |store, (_, words)| {
        let mut class = saved::class(store, id);
        let order = words.order();
        sorting::sort_by(&mut class.pupils, |one, other| {
            order(&one.name, &other.name).then(one.id().cmp(&other.id()))
        });
        ClassResults::new(class, shelved_set(id, store, &words.lexicon()))
    });
    let removed = use_state(Vec::<Pupil>::new);
    let handles = (store.clone(), removed.clone());
    let remove = use_callback(
        handles.clone(),
        move |pupils: Vec<Pupil>, (store, removed)| {
            store.write(|store| saved::remove_pupils(store, id, &pupils));
            removed.set(pupils);
        },
    );
    let restore = use_callback(handles, move |_, (store, removed)| {
        store.write(|store| {
            removed
                .iter()
                .for_each(|pupil| saved::add_pupil(store, id, pupil, clock::now()))
        });
        removed.set(Vec::new());
        focus::to_heading();
    });
    let undo = use_autofocus(!removed.is_empty());
    let (class, everybody) = (&results.class, results.class.pupils.clone());
    let newcomer = class
        .pupils
        .iter()
        .find(|pupil| Some(pupil.id()) == props.newcomer);

    html! {
        <Frame title={words.class_title()} back={Route::Sets}>
            <main class="sheet wide hangman class" data-testid="class-results">
                <div>
                    <h2><bdi translate="no">{ words.set_title(&class.title) }</bdi></h2>
                    <p class="note">{ words.class_pupils(class.pupils.len()) }</p>
                    <p class="note">{ words.class_self_reported() }</p>
                </div>
                <div class="row news" role="status">
                    if let [first, ..] = &removed[..] {
                        <p>{ words.class_removed(removed.len(), &first.name) }</p>
                        <button ref={undo} class="button small" type="button" data-testid="undo-delete"
                            onclick={restore}>
                            { words.undo_delete() }
                        </button>
                    } else if let Some(pupil) = newcomer.filter(|_| !store.is_keeping) {
                        <p class="caution">{ words.class_not_kept(&pupil.name) }</p>
                    } else if let Some((pupil, filed)) = newcomer.zip(props.filed) {
                        <p>{ words.class_filed(&pupil.name, filed) }</p>
                    }
                </div>
                if class.pupils.is_empty() {
                    <p>{ words.class_empty() }</p>
                } else {
                    <Grid results={results.clone()} newcomer={props.newcomer}
                        on_remove={remove.reform(|pupil| vec![pupil])} />
                    <p class="note">{ words.class_key() }</p>
                    if class.pupils.iter().any(|pupil| pupil.activity != Activity::Hangman) {
                        <p class="note">{ words.class_lesson_key() }</p>
                    }
                    <Hardest results={results.clone()} />
                    <div class="row">
                        <Download results={results.clone()} />
                        <button class="quiet" type="button" data-testid="remove-all"
                            onclick={remove.reform(move |_| everybody.clone())}>
                            { words.class_remove_all() }
                        </button>
                    </div>
                }
            </main>
        </Frame>
    }
}

/// The set, if it is on the shelf. It has the clues and options, which hand-ins leave out.
fn shelved_set(id: u64, store: &Store, lexicon: &Lexicon) -> Option<WordSet> {
    let item = Item::all(store, lexicon)
        .into_iter()
        .find(|item| item.id() == Some(id));
    item.map(|item| item.set)
}
