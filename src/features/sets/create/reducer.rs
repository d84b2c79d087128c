//! What the author of a set can do to its draft. No edit loses a list: one that would replace it
//! goes on in a new draft, and leaves the earlier one on the shelf.

use std::rc::Rc;

use yew::prelude::*;

use crate::features::sets::saved::KeptDraft;
use crate::link::Link;
use crate::rules::alphabet::Alphabet;
use crate::rules::hangman::Chances;
use crate::rules::list::{Choices, Draft};
use crate::rules::rng::Rng;
use crate::rules::sets::{Activity, Drawing, Entry, MAX_WORD};

pub enum Edit {
    Title(String),
    Words(String),
    /// A file's text. Here and in `Add`, `title` is used only if the set has none yet.
    File {
        text: String,
        title: String,
    },
    /// The same file in another encoding.
    Reread(String),
    /// Adds those of the entries that are new.
    Add {
        entries: Vec<Entry>,
        alphabet: Alphabet,
        title: String,
    },
    /// Replaces a link in the box with that link's words.
    TakeLink,
    Choices(Choices),
    Alphabet(Alphabet),
    Activity(Activity),
    AccentsCount(bool),
    Chances(Chances),
    Drawing(Drawing),
    Shuffled(bool),
    /// The draft's link has been shared.
    Shared,
    /// Opens another draft. The current one is already saved.
    Open(KeptDraft),
}

#[derive(Clone, PartialEq)]
pub struct Editing {
    /// The id that the draft is saved under. It is new each time a draft is opened for editing.
    pub id: u64,
    /// The saved draft that the editing began from.
    pub origin: Option<KeptDraft>,
    pub draft: Draft,
    /// Until the first edit, there is nothing to save.
    pub is_edited: bool,
    /// Whether a link to an earlier version may be in use.
    pub may_be_shared: bool,
    /// Whether this draft has just taken the place of another.
    pub has_replaced: bool,
}

impl Editing {
    pub fn new(id: u64, origin: Option<KeptDraft>) -> Self {
        let draft = origin
            .as_ref()
            .map(|kept| kept.draft.clone())
            .unwrap_or_default();
        Self {
            id,
            origin,
            may_be_shared: !draft.is_blank(),
            draft,
            is_edited: false,
            has_replaced: false,
        }
    }

    /// The id of the saved draft that is showing.
    pub fn shown_id(&self) -> Option<u64> {
        let origin = self.origin.as_ref().map(|kept| kept.id);
        self.is_edited.then_some(self.id).or(origin)
    }

    fn next_id(&self) -> u64 {
        Rng::new(self.id).next_u64()
    }

    /// Switches to another list. The old one stays saved, unless it was blank or only a link.
    fn replace(&mut self, draft: Draft) {
        if !self.draft.is_blank() && !is_bare_link(&self.draft.words) {
            (self.id, self.origin, self.has_replaced) = (self.next_id(), None, true);
        }
        (self.draft, self.may_be_shared) = (draft, false);
    }

    /// Switches to another text. The layout and alphabet chosen for the old text are dropped.
    fn replace_words(&mut self, words: String) {
        self.replace(Draft {
            title: self.draft.title.clone(),
            words,
            activity: self.draft.activity,
            accents_count: self.draft.accents_count,
            chances: self.draft.chances,
            drawing: self.draft.drawing,
            is_shuffled: self.draft.is_shuffled,
            ..Draft::default()
        });
    }

    fn set_words(&mut self, words: String) {
        let before = &self.draft;
        let is_replaced = replaces(&before.words, &words);
        let is_alone = words.trim().lines().count() == 1
            && (before.is_blank() || is_replaced || is_bare_link(&words));
        let link = Link::find(&words).and_then(Result::ok).filter(|_| is_alone);
        if let Some(set) = link.as_ref().and_then(Link::word_set) {
            // Keep a title that was typed while the box was empty, since no other draft has it.
            let is_titled = before.is_blank() && !before.title.is_empty() && !self.has_replaced;
            let title = if is_titled { &before.title } else { &set.title }.clone();
            self.replace(Draft {
                title,
                ..Draft::of(set)
            });
            self.may_be_shared = true;
        } else if is_replaced && !is_one_word(&before.words) {
            self.replace_words(words);
        } else {
            if words.trim().is_empty() || is_replaced {
                self.draft.choices = Choices::default();
            }
            self.draft.words = words;
        }
    }

    fn add(&mut self, to: &Draft, entries: Vec<Entry>, alphabet: Alphabet) {
        let extended = to.extended(entries, alphabet);
        if extended.words.starts_with(&to.words) {
            self.draft = extended;
        } else {
            self.replace(extended);
        }
    }

    fn take_link(&mut self) {
        let link = Link::find(&self.draft.words).and_then(Result::ok);
        if let Some((link, set)) = link
            .as_ref()
            .and_then(|link| Some((link, link.word_set()?)))
            && let Some((before, after)) = self.draft.words.split_once(&link.code)
        {
            let address = before
                .rsplit(char::is_whitespace)
                .next()
                .unwrap_or_default();
            let address = &address[address.rfind("http").unwrap_or_default()..];
            let before = before.strip_suffix(address).unwrap_or(before);
            let words = [before, after].concat();
            self.add(
                &Draft {
                    words,
                    ..self.draft.clone()
                },
                set.entries.clone(),
                set.alphabet,
            );
        }
    }

    fn suggest_title(&mut self, title: String) {
        if self.draft.title.is_empty() {
            self.draft.title = title;
        }
    }
}

impl Reducible for Editing {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut next = Self {
            is_edited: true,
            ..(*self).clone()
        };
        match edit {
            Edit::Title(title) => next.draft.title = title,
            Edit::Words(words) => next.set_words(words),
            Edit::File { text, title } => {
                next.replace_words(text);
                if next.id != self.id {
                    next.draft.title.clear();
                }
                next.suggest_title(title);
            }
            Edit::Reread(text) => next.draft.words = text,
            Edit::Add {
                entries,
                alphabet,
                title,
            } => {
                next.add(&self.draft, entries, alphabet);
                next.suggest_title(title);
            }
            Edit::TakeLink => next.take_link(),
            Edit::Choices(choices) => next.draft.choices = choices,
            Edit::Alphabet(alphabet) => next.draft.alphabet = Some(alphabet),
            Edit::Activity(activity) => next.draft.activity = activity,
            Edit::AccentsCount(count) => next.draft.accents_count = count,
            Edit::Chances(chances) => next.draft.chances = chances,
            Edit::Drawing(drawing) => next.draft.drawing = drawing,
            Edit::Shuffled(is_shuffled) => next.draft.is_shuffled = is_shuffled,
            Edit::Shared => (next.may_be_shared, next.is_edited) = (true, self.is_edited),
            Edit::Open(kept) => next = Self::new(self.next_id(), Some(kept)),
        }
        Rc::new(next)
    }
}

/// Whether one edit took away over half of a text, as pasting over it does.
fn replaces(before: &str, after: &str) -> bool {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let start = before
        .bytes()
        .zip(after.bytes())
        .take_while(is_same)
        .count();
    let end = before
        .bytes()
        .rev()
        .zip(after.bytes().rev())
        .take_while(is_same)
        .count();
    2 * (start + end).min(after.len()) < before.len()
}

/// Whether the text is a single word, which is not worth keeping as a draft of its own.
fn is_one_word(text: &str) -> bool {
    text.trim().chars().all(char::is_alphabetic) && text.len() <= MAX_WORD
}

fn is_bare_link(text: &str) -> bool {
    text.starts_with("http") && text.split_whitespace().count() == 1
}
