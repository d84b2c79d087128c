//! What the markbook says of names: who hasn't handed in, and which two may be one pupil.

use yew::prelude::*;

use super::table::heading;
use crate::browser::intl::Joint;
use crate::features::classes::undo::Change;
use crate::rules::markbook::{Book, Class};
use crate::widgets::words::Words;

/// So many questions are asked at a time.
const MOST_PAIRS: usize = 3;

/// For the latest set. The table shows the gaps in the others.
pub fn missing(book: &Book, words: &Words) -> Html {
    let Some(set) = book.sets.last() else {
        return html! {};
    };
    let names: Vec<_> = book.missing(book.sets.len() - 1).collect();
    // With no roster, only earlier sets tell who is in the class.
    let knows_the_class = book.sets.len() > 1 || book.lines.iter().any(|line| line.is_on_roster);
    html! {
        if !names.is_empty() {
            <p class="not-handed-in" data-testid="not-handed-in">
                <b>{ words.book_missing(&heading(set, words), names.len()) }</b>{ " " }
                <span translate="no">{ words.list(&names, Joint::Comma) }</span>
            </p>
        } else if knows_the_class {
            <p class="news" data-testid="not-handed-in">{ words.book_none_missing(&heading(set, words)) }</p>
        }
    }
}

pub fn near_names(
    book: &Book,
    class: &Class,
    on_edit: &Callback<Class>,
    change: &Callback<Change>,
    words: &Words,
) -> Html {
    let pairs = book.near_names(class);
    let question = |&(from, to): &(&str, &str)| {
        let merge = Change::Merge(class.clone(), from.into(), to.into());
        let mut apart = class.clone();
        apart.apart.push((from.into(), to.into()));
        html! {
            <li class="row" key={format!("{from}\n{to}")}>
                <span>{ words.book_same_pupil(from, to) }</span>
                <button class="button small" type="button" data-testid="merge-names"
                    onclick={change.reform(move |_| merge.clone())}>
                    { words.book_merge() }
                </button>
                <button class="button small" type="button" data-testid="keep-apart"
                    onclick={on_edit.reform(move |_| apart.clone())}>
                    { words.book_keep_apart() }
                </button>
            </li>
        }
    };
    html! {
        if !pairs.is_empty() {
            <ul class="card near-names" data-testid="near-names">{ for pairs.iter().take(MOST_PAIRS).map(question) }</ul>
        }
    }
}
