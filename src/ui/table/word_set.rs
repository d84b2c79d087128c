//! Playing a set of words from a link: how far it has got, and its summary.

use yew::prelude::*;

use super::Source;
use super::seat::Action;
use crate::link::Route;
use crate::rules::words::WordSet;
use crate::store::Save;
use crate::ui::markup::{El, el};
use crate::ui::names;
use crate::ui::widgets::{button, link};

const NOT_OURS: &str = " Written by whoever made this link.";

fn title(set: &WordSet) -> El {
    // `bdi` keeps right-to-left text in a title from reordering the words around it.
    el("p.context").child(el("bdi").text(if set.title.is_empty() {
        "A set of words"
    } else {
        &set.title
    }))
}

pub fn context(set: &WordSet, save: &Save) -> El {
    title(set)
        .text(format!(
            " Word {} of {}.",
            save.earlier.len() + 1,
            set.entries.len()
        ))
        .text(NOT_OURS)
}

pub fn summary(source: &Source, save: &Save, send: &Callback<Action>) -> El {
    let Some(set) = source.word_set() else {
        return El::default();
    };
    let (mut rows, mut found) = (el("ol"), 0_usize);
    for (entry, result) in set.entries.iter().zip(&save.earlier) {
        let (row, words) = match *result {
            Some(misses) => (
                "li.found",
                names::counted(misses.into(), " Found, # miss", " Found, # misses"),
            ),
            None => ("li.missed", " Not found".into()),
        };
        found += usize::from(result.is_some());
        rows = rows.child(
            el(row)
                .child(el("b").text(&entry.word))
                .child(el("span").text(words)),
        );
    }
    let onward = el("div.row")
        .child(
            button("button.button.primary", "start-again")
                .text("Start again")
                .sends(send, Action::StartSetAgain),
        )
        .child(link("a.button", &Route::Menu).text("Back to the menu"));
    el("div.card.summary")
        .child(
            el("h2")
                .takes_focus(true)
                .test_id("summary")
                .text(format!("You found {found} of {}", set.entries.len())),
        )
        .child(title(set).text(NOT_OURS))
        .child(rows)
        .child(onward)
}
