//! Playing a set of words from a link: how far it has got, and its summary.

use yew::prelude::*;

use super::Source;
use crate::link::Route;
use crate::rules::words::WordSet;
use crate::store::Save;
use crate::ui::names;
use crate::ui::widgets::{button, element, link, text};

const NOT_OURS: &str = "Written by whoever made this link.";

fn title(set: &WordSet) -> Html {
    // `bdi` keeps right-to-left text in a title from reordering the words around it.
    text(
        "bdi",
        "",
        if set.title.is_empty() {
            "A set of words"
        } else {
            &set.title
        },
    )
}

pub fn context(set: &WordSet, save: &Save) -> Html {
    let place = format!(
        " Word {} of {}. {NOT_OURS}",
        save.earlier.len() + 1,
        set.entries.len()
    );
    element("p", "context", &[title(set), place.into()])
}

pub fn summary(source: &Source, save: &Save, start_again: Callback<MouseEvent>) -> Html {
    let Some(set) = source.word_set() else {
        return Html::default();
    };
    let mut rows = Vec::new();
    for (entry, result) in set.entries.iter().zip(&save.earlier) {
        let (class, words) = match *result {
            Some(misses) => (
                "found",
                names::counted(misses.into(), " Found, # miss", " Found, # misses"),
            ),
            None => ("missed", " Not found".into()),
        };
        rows.push(element(
            "li",
            class,
            &[text("b", "", &entry.word), text("span", "", &words)],
        ));
    }
    let found = save.earlier.iter().flatten().count();
    element(
        "div",
        "card summary",
        &[
            html! { <h2 tabindex="-1" data-focus="" data-testid="summary">{ format!("You found {found} of {}", rows.len()) }</h2> },
            element("p", "context", &[title(set), " ".into(), NOT_OURS.into()]),
            element("ol", "", &rows),
            element(
                "div",
                "row",
                &[
                    button("button primary", "start-again", "Start again", start_again),
                    link("button", &Route::Menu, "Back to the menu"),
                ],
            ),
        ],
    )
}
