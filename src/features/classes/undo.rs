//! Changes to the markbook that can be undone, one after another, until the page is left.

use std::rc::Rc;

use yew::prelude::*;

use super::saved::{ClassResult, SavedClass, classes, keys_of};
use crate::browser::{clock, focus};
use crate::rules::markbook::{Class, Sheet};
use crate::store::{Kept, Store};
use crate::widgets::hooks::use_autofocus;
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

#[derive(Clone, PartialEq)]
pub enum Change {
    Remove(Vec<Sheet>),
    /// Removes a class with its results.
    RemoveClass(Class, Vec<Sheet>),
    /// Takes the first name as the second, in this class.
    Merge(Class, String, String),
    /// Says that a result is this pupil's, in the class with this id.
    Move(Sheet, String, u32),
}

/// A change, with the entries as they were before it.
#[derive(Clone, PartialEq)]
pub struct Step {
    change: Change,
    results: Vec<Kept<ClassResult>>,
}

impl Change {
    pub fn make(self, store: &mut Store, now: u64) -> Step {
        let results = match &self {
            Self::Remove(sheets) | Self::RemoveClass(_, sheets) => keys_of(store, sheets),
            Self::Move(sheet, ..) => keys_of(store, std::slice::from_ref(sheet)),
            Self::Merge(..) => Vec::new(),
        };
        for kept in &results {
            match &self {
                Self::Move(_, name, class) => {
                    let (class, owner) = (Some(*class), Some(name.clone()));
                    store.put(
                        &kept.id,
                        &ClassResult {
                            class,
                            owner,
                            ..kept.value.clone()
                        },
                        kept.changed,
                    );
                }
                _ => store.delete::<ClassResult>(&kept.id),
            }
        }
        match &self {
            Self::RemoveClass(class, _) => store.delete::<SavedClass>(&SavedClass::id(class.id)),
            Self::Merge(class, from, to) => {
                let mut class = class.clone();
                class.merged.push((from.clone(), to.clone()));
                SavedClass::keep(store, &class, now);
            }
            Self::Remove(_) | Self::Move(..) => {}
        }
        Step {
            change: self,
            results,
        }
    }

    fn message(&self, words: &Words) -> AttrValue {
        match self {
            Self::Remove(sheets) => {
                let first = sheets.first().map_or("", |sheet| &sheet.pupil.name);
                words.class_removed(sheets.len(), first)
            }
            Self::RemoveClass(class, _) => words.book_class_removed(&words.class_label(class)),
            Self::Merge(_, from, to) => words.book_merged(from, to),
            Self::Move(_, name, _) => words.book_moved(name),
        }
    }
}

impl Step {
    pub fn undo(&self, store: &mut Store, now: u64) {
        for kept in &self.results {
            store.put(&kept.id, &kept.value, kept.changed);
        }
        match &self.change {
            Change::RemoveClass(class, _) => SavedClass::keep(store, class, now),
            Change::Merge(class, from, to) => {
                // The class may have been edited since.
                let held = classes(store).into_iter().find(|it| it.id == class.id);
                let mut class = held.unwrap_or_else(|| class.clone());
                class
                    .merged
                    .retain(|(one, other)| (one, other) != (from, to));
                SavedClass::keep(store, &class, now);
            }
            Change::Remove(_) | Change::Move(..) => {}
        }
    }
}

/// Returns a callback that makes a change, and the message with its Undo button if there is one.
#[hook]
pub fn use_undo() -> (Callback<Change>, Option<Html>) {
    let (store, steps) = (use_store(), use_state(Vec::<Rc<Step>>::new));
    let make = use_callback(
        (store.clone(), steps.clone()),
        |change: Change, (store, steps)| {
            let step = store.write(|store| change.make(store, clock::now()));
            steps.set([&steps[..], &[step.into()]].concat());
        },
    );
    let on_undo = use_callback((store, steps.clone()), |(), (store, steps)| {
        if let [earlier @ .., last] = &steps[..] {
            store.write(|store| last.undo(store, clock::now()));
            steps.set(earlier.to_vec());
            if earlier.is_empty() {
                focus::to_heading();
            }
        }
    });
    let bar = steps
        .last()
        .map(|step| html! { <UndoBar key={steps.len()} {step} {on_undo} /> });
    (make, bar)
}

#[derive(Properties, PartialEq)]
struct UndoBarProps {
    step: Rc<Step>,
    on_undo: Callback<()>,
}

#[component]
fn UndoBar(UndoBarProps { step, on_undo }: &UndoBarProps) -> Html {
    let (words, button) = (use_words(), use_autofocus(true));
    html! {
        <div class="row undo-bar">
            <p role="status">{ step.change.message(&words) }</p>
            <button ref={button} class="button small" type="button" data-testid="undo-delete"
                onclick={on_undo.reform(drop)}>
                { words.undo_delete() }
            </button>
        </div>
    }
}

impl Words {
    /// A class's name, or a stand-in if it has none.
    pub(super) fn class_label(&self, class: &Class) -> AttrValue {
        match class.name.trim() {
            "" => self.book_unnamed(class.id == 0),
            name => name.to_owned().into(),
        }
    }
}
