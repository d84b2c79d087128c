//! The latest of the other lists that were written here, in another tab or on another device.

use yew::prelude::*;

use crate::features::sets::saved::KeptDraft;
use crate::link::Route;
use crate::rules::list::Draft;
use crate::widgets::words::use_words;

/// Of a list that has no title, in characters.
const GLIMPSE: usize = 40;
/// The shelf has them all.
const MOST: usize = 4;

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
                    for kept in drafts.iter().take(MOST) {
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
    let lines: Vec<_> = text.trim().lines().take(GLIMPSE).collect();
    lines.join(", ").chars().take(GLIMPSE).collect()
}
