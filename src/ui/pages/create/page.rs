//! The page: the form, and beside it the link and the preview.

use yew::prelude::*;

use super::form::Form;
use super::keeping::use_keeping;
use super::others::Others;
use super::problems::problems;
use super::reducer::{Edit, Editing};
use crate::browser::{intl, page};
use crate::link::{Route, Shared};
use crate::rules::words::{WordSet, read_list};
use crate::ui::store::use_store;
use crate::ui::widgets::{Frame, LinkField, Share};
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct CreateProps {
    /// Names this visit's draft.
    pub seed: u64,
    /// After a reload or Back, the draft that was showing.
    pub bookmark: Option<u64>,
}

#[component]
pub fn Create(props: &CreateProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let editing = use_reducer(|| {
        let drafts = store.read().drafts();
        let marked = drafts.iter().find(|kept| Some(kept.id) == props.bookmark);
        Editing::new(
            props.seed,
            marked.or(drafts.first()).cloned(),
            store.settings.drawing,
        )
    });
    let others = use_keeping(&editing);

    let on_open = Callback::from(editing.dispatcher()).reform(Edit::Open);

    let draft = &editing.draft;
    let (list, title) = (
        read_list(&intl::composed(&draft.words)),
        intl::composed(&draft.title),
    );
    let problems = problems(&draft.words, &list.problems, &title, &words);
    // There is no link while anything is wrong, so that no word is ever left out unnoticed.
    let is_ready = problems.is_empty() && !list.entries.is_empty();
    let status = match is_ready {
        true => words.create_ready(list.entries.len()),
        false if problems.is_empty() => words.create_waiting(),
        false => words.create_mend(),
    };
    let set = WordSet {
        title,
        chances: draft.chances.count(),
        drawing: draft.drawing,
        entries: list.entries,
    };

    html! {
        <Frame title={words.your_own_words()}>
            <main class="sheet wide hangman">
                <div class="columns create">
                    <Form draft={draft.clone()} {status} {problems} edit={editing.dispatcher()} />
                    <Preview {set} {is_ready} />
                </div>
                if !draft.is_too_long_to_keep() {
                    <Others drafts={others} {on_open} />
                }
            </main>
        </Frame>
    }
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    set: WordSet,
    is_ready: bool,
}

#[component]
fn Preview(PreviewProps { set, is_ready }: &PreviewProps) -> Html {
    let words = use_words();
    let href = is_ready.then(|| Route::Play(Shared::Words(set.clone()).code()).href());
    let address = AttrValue::from(href.as_deref().map(page::address_of).unwrap_or_default());
    html! {
        <div class="card">
            <LinkField id="link" label={words.create_link()} address={&address} />
            if let Some(href) = href {
                <div class="row">
                    <Share text={address} />
                    <a class="button" {href}>{ words.create_try() }</a>
                </div>
            }
            <ol class="preview" translate="no">
                for entry in &set.entries {
                    <li><b>{ &entry.word }</b>{ " " }<bdi>{ &entry.clue }</bdi></li>
                }
            </ol>
        </div>
    }
}
