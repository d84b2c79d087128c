//! What the author of a set can do to its draft.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::intl;
use crate::link::Shared;
use crate::rules::hangman::Chances;
use crate::rules::rng::Rng;
use crate::rules::words::{Drawing, read_list, write_list};
use crate::store::{Draft, KeptDraft};

pub enum Edit {
    Title(String),
    Words(String),
    /// Adds those of the names that are new. `title` is for a set that has none yet.
    Add {
        title: String,
        names: Vec<String>,
        seed: u64,
    },
    Chances(Chances),
    Drawing(Drawing),
    /// Turns to another list. This one is already saved.
    Open(KeptDraft),
}

#[derive(Clone, PartialEq)]
pub struct Editing {
    /// What the draft is saved under. Each spell of editing has its own.
    pub id: u64,
    /// What it began from.
    pub origin: Option<KeptDraft>,
    pub draft: Draft,
    /// Until then, there is nothing to save.
    pub is_edited: bool,
}

impl Editing {
    /// `drawing` is for a blank one.
    pub fn new(id: u64, origin: Option<KeptDraft>, drawing: Drawing) -> Self {
        let blank = Draft {
            title: String::new(),
            words: String::new(),
            chances: Chances::USUAL,
            drawing,
        };
        let draft = origin.as_ref().map_or(blank, |kept| kept.draft.clone());
        Self {
            id,
            origin,
            draft,
            is_edited: false,
        }
    }

    /// The id of the saved draft that is showing.
    pub fn shown_id(&self) -> Option<u64> {
        let origin = self.origin.as_ref().map(|kept| kept.id);
        self.is_edited.then_some(self.id).or(origin)
    }
}

impl Reducible for Editing {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut draft = self.draft.clone();
        match edit {
            Edit::Title(title) => draft.title = title,
            Edit::Words(words) => set_words(&mut draft, words),
            Edit::Add { title, names, seed } => {
                add_names(&mut draft, names, seed);
                if draft.title.is_empty() {
                    draft.title = title;
                }
            }
            Edit::Chances(chances) => draft.chances = chances,
            Edit::Drawing(drawing) => draft.drawing = drawing,
            Edit::Open(kept) => {
                return Rc::new(Self::new(
                    Rng::new(self.id).next_u64(),
                    Some(kept),
                    draft.drawing,
                ));
            }
        }
        Rc::new(Self {
            draft,
            is_edited: true,
            id: self.id,
            origin: self.origin.clone(),
        })
    }
}

fn set_words(draft: &mut Draft, words: String) {
    match Shared::find(&words) {
        // Only in an otherwise empty box, or it would take the place of what was typed.
        Some(Ok(Shared::Words(set))) if !is_added_to(&draft.words, &words) => {
            *draft = Draft {
                words: write_list(&set.entries),
                title: set.title,
                chances: Chances::new(set.chances).unwrap_or(draft.chances),
                drawing: set.drawing,
            };
        }
        Some(_) | None => draft.words = words,
    }
}

/// Whether the edit kept a list and added to either end of it.
fn is_added_to(before: &str, after: &str) -> bool {
    let kept = before.trim_ascii();
    !kept.is_empty()
        && (after.starts_with(kept) || after.ends_with(kept))
        && !kept.starts_with("http")
}

/// Shuffled, because in alphabetical order each would give the next away.
fn add_names(draft: &mut Draft, mut names: Vec<String>, seed: u64) {
    let list = read_list(&intl::composed(&draft.words));
    if list.problems.is_empty() {
        // A list on one line, with commas, becomes one a line like the names that follow.
        draft.words = write_list(&list.entries);
    }
    names.retain(|name| list.entries.iter().all(|entry| entry.word != *name));
    let mut rng = Rng::new(seed);
    while !names.is_empty() {
        if !draft.words.is_empty() && !draft.words.ends_with('\n') {
            draft.words.push('\n');
        }
        draft.words += &names.swap_remove(rng.below(names.len()));
    }
}
