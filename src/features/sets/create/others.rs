//! Buttons that open the other recent drafts, including those from other tabs and imports.

use yew::prelude::*;

use crate::features::sets::saved::KeptDraft;
use crate::link::Route;
use crate::rules::list::Draft;
use crate::widgets::words::use_words;

/// The most characters that a button shows of a draft's title or words.
const LONGEST_LABEL: usize = 40;
/// The most drafts offered here. The shelf lists them all.
const MOST_SHOWN: usize = 4;

#[derive(Properties, PartialEq)]
pub struct OthersProps {
    pub drafts: Vec<KeptDraft>,
    pub on_open: Callback<KeptDraft>,
}

#[component]
pub fn Others(OthersProps { drafts, on_open }: &OthersProps) -> Html {
    let words = use_words();
    let open = |kept: KeptDraft| on_open.reform(move |_| kept.clone());
    html! {
        if !drafts.is_empty() {
            <section class="card" data-testid="other-drafts">
                <h2>{ words.other_drafts() }</h2>
                <div class="row" translate="no">
                    for kept in drafts.iter().take(MOST_SHOWN) {
                        <button class="button" type="button" onclick={open(kept.clone())}>
                            <bdi>{ name(&kept.draft) }</bdi>
                        </button>
                    }
                </div>
                <a href={Route::Sets.href()}>{ words.other_drafts_all() }</a>
            </section>
        }
    }
}

fn name(draft: &Draft) -> String {
    let text = if draft.title.trim().is_empty() {
        &draft.words
    } else {
        &draft.title
    };
    let lines: Vec<_> = text.trim().lines().take(LONGEST_LABEL).collect();
    lines.join(", ").chars().take(LONGEST_LABEL).collect()
}
