//! A set's words, for the sheet that has its QR code.

use yew::prelude::*;

use crate::rules::sets::WordSet;

/// The longer the list, the more columns and the smaller the type, so that it fits one page.
pub fn printed_words(set: &WordSet) -> Html {
    let letters = set
        .entries
        .iter()
        .map(|it| 25 + it.word.chars().count() + it.clue.chars().count());
    let size = match letters.sum::<usize>() {
        ..=1_300 => "short",
        1_301..=4_500 => "medium",
        _ => "long",
    };
    html! {
        <ol class={classes!("printed-words", size)} translate="no">
            for entry in &set.entries {
                <li><b>{ &entry.word }</b>{ " " }<bdi>{ &entry.clue }</bdi></li>
            }
        </ol>
    }
}
