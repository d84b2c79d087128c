//! A set of words from a link: its title, and its summary.

use yew::prelude::*;

use crate::link::Route;
use crate::rules::words::WordSet;
use crate::ui::hooks::use_autofocus;
use crate::ui::table::{Command, Seat};
use crate::ui::words::{Words, use_words};

/// `bdi` keeps right-to-left text in a title from reordering the words around it.
pub fn title(set: &WordSet, words: &Words) -> Html {
    let title = if set.title.is_empty() {
        words.set_untitled()
    } else {
        set.title.clone().into()
    };
    html! { <bdi translate="no">{ title }</bdi> }
}

#[derive(Properties, PartialEq)]
pub struct SummaryProps {
    pub seat: Seat,
    /// The misses of each word that was found.
    pub results: Vec<Option<u8>>,
}

#[component]
pub fn Summary(SummaryProps { seat, results }: &SummaryProps) -> Html {
    let words = use_words();
    let heading = use_autofocus(seat.takes_focus);
    let Some(set) = seat.source.word_set() else {
        return html! {};
    };
    let found = results.iter().take(set.entries.len()).flatten().count();
    html! {
        <div class="card summary">
            <h2 ref={heading} tabindex="-1" data-testid="summary">
                { words.set_summary(found, set.entries.len()) }
            </h2>
            <p class="context">{ words.set_credit(&title(set, &words)) }</p>
            <ol>
                for (entry, result) in set.entries.iter().zip(results) {
                    <li class={if result.is_some() { "found" } else { "missed" }}>
                        <b translate="no">{ &entry.word }</b>
                        <span>
                            { " " }
                            { result.map_or_else(|| words.set_word_missed(), |misses| words.set_word_found(misses)) }
                        </span>
                    </li>
                }
            </ol>
            <div class="row">
                <button class="button primary" type="button" data-testid="start-again"
                    onclick={seat.send.reform(|_| Command::StartSetAgain)}>
                    { words.set_start_again() }
                </button>
                <a class="button" href={Route::Menu.href()}>{ words.back_to_menu() }</a>
            </div>
        </div>
    }
}
