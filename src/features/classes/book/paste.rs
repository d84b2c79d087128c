//! The box that takes in every hand-in link of a pasted text.

use std::collections::HashMap;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::intl::Joint;
use crate::browser::{clock, storage};
use crate::features::classes::saved::Filing;
use crate::link::{find_results, hand_in};
use crate::rules::markbook::{Class, Filed, Placing};
use crate::store::Store;
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

/// In bytes. It is room for a few thousand links.
const LONGEST_TEXT: usize = 4_000_000;
/// So many lines with an unreadable link are named.
const MOST_LINES: usize = 8;

/// What became of a text's links.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Taken {
    pub new: usize,
    pub updated: usize,
    pub known: usize,
    /// The line of each link that can't be read.
    pub unreadable: Vec<usize>,
}

/// The links that the box has taken in, so that pasting more doesn't count them as known.
#[derive(Default)]
pub struct Pasted(HashMap<String, Option<Filed>>);

impl Pasted {
    pub fn take(&mut self, text: &str, placing: &Placing, store: &mut Store, now: u64) -> Taken {
        let (mut taken, mut filing, mut outcomes) =
            (Taken::default(), Filing::default(), HashMap::new());
        for (line, code) in find_results(text) {
            let mut file = || {
                let hand_in = hand_in::read(&code).ok()?;
                Some(filing.file(store, &hand_in, placing.class_for(&hand_in.pupil.name), now))
            };
            // A chat shows a link twice when somebody replies to it.
            if outcomes.contains_key(&code) {
                continue;
            }
            let outcome = self.0.get(&code).copied().unwrap_or_else(&mut file);
            match outcome {
                Some(Filed::New) => taken.new += 1,
                Some(Filed::Improved | Filed::Renamed) => taken.updated += 1,
                Some(Filed::Known) => taken.known += 1,
                None => taken.unreadable.push(line),
            }
            outcomes.insert(code, outcome);
        }
        self.0 = outcomes;
        taken
    }
}

#[derive(Properties, PartialEq)]
pub struct PasteBoxProps {
    /// The class that is on the screen, among all.
    pub class: Class,
    pub classes: Vec<Class>,
}

#[derive(Clone, PartialEq)]
enum Outcome {
    Blank,
    TooLong,
    Read(Taken),
}

#[component]
pub fn PasteBox(PasteBoxProps { class, classes }: &PasteBoxProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (pasted, outcome) = (
        use_mut_ref(Pasted::default),
        use_state_eq(|| Outcome::Blank),
    );
    let inputs = (class.id, classes.clone(), store.clone(), outcome.setter());
    let oninput = use_callback(
        inputs,
        move |event: InputEvent, (class, classes, store, outcome)| {
            let field = event.target_unchecked_into::<HtmlTextAreaElement>();
            let (text, placing) = (field.value(), Placing::new(*class, classes));
            if text.len() > LONGEST_TEXT {
                return outcome.set(Outcome::TooLong);
            }
            let taken = store.write(|store| {
                pasted
                    .borrow_mut()
                    .take(&text, &placing, store, clock::now())
            });
            if taken.new > 0 {
                storage::ask_to_persist();
            }
            outcome.set(if text.trim().is_empty() {
                Outcome::Blank
            } else {
                Outcome::Read(taken)
            });
        },
    );
    html! {
        <div class="card">
            <div class="field">
                <label for="paste-results">{ words.book_paste() }</label>
                <textarea id="paste-results" data-testid="paste-results" rows="2" spellcheck="false"
                    autocomplete="off" placeholder={words.book_paste_note()} {oninput} />
            </div>
            <div class="pasted" role="status" data-testid="pasted">
                { match &*outcome {
                    Outcome::Blank => html! {},
                    Outcome::TooLong => html! { <p class="caution">{ words.book_paste_too_long() }</p> },
                    Outcome::Read(taken) => report(taken, store.is_keeping, &words),
                } }
            </div>
        </div>
    }
}

fn report(taken: &Taken, is_keeping: bool, words: &Words) -> Html {
    if *taken == Taken::default() {
        return html! { <p class="caution">{ words.book_no_links() }</p> };
    }
    let lines = taken.unreadable.iter().take(MOST_LINES);
    let lines: Vec<_> = lines.map(|&line| words.digits(line as u32)).collect();
    html! {
        <>
            <p class="news">{ words.book_taken(taken.new, taken.updated, taken.known, taken.unreadable.len()) }</p>
            if !lines.is_empty() {
                <p class="caution">{ words.book_unreadable(lines.len(), &words.list(&lines, Joint::And)) }</p>
            }
            if !is_keeping {
                <p class="caution">{ words.book_not_kept() }</p>
            }
        </>
    }
}
