//! The page for writing a set: the list, and under it the options and the link.

use yew::prelude::*;

use super::drafts::{divide, languages, opened, use_drafts};
use super::link::DraftLink;
use super::list_box::ListBox;
use super::options::SetOptions;
use super::others::Others;
use super::reducer::{Edit, Editing};
use crate::browser::page;
use crate::features::sets::KeptDraft;
use crate::features::sets::drafts::read_draft;
use crate::link::Route;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{Frame, Visit};

#[derive(Properties, PartialEq)]
pub struct CreateProps {
    /// Says which draft to open.
    pub route: Route,
    pub visit: Visit,
}

#[component]
pub fn Create(props: &CreateProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let editing = use_reducer(|| {
        let drafts = KeptDraft::all(&store.read());
        let named = |id| drafts.iter().find(|kept| kept.id == id);
        let origin = props.visit.bookmark.and_then(named).or(match props.route {
            Route::NewSet => None,
            // A draft that was edited since has a new id, so it is found only under `Others`.
            Route::Draft(id) => named(id),
            _ => drafts.first(),
        });
        Editing::new(
            props.visit.seed,
            origin.cloned().map(opened),
            languages(&drafts),
        )
    });
    let others = use_drafts(&editing);
    let reading = use_memo(editing.draft.clone(), read_draft);
    let edit = use_callback(editing.dispatcher(), |edit, editing| editing.dispatch(edit));
    let on_divide = use_callback((store.clone(), editing.clone()), |(), (store, editing)| {
        store.write(|store| divide(editing, store));
        page::go_to(&Route::Sets.href());
    });

    html! {
        <Frame title={words.create_heading()} back={Route::Sets}>
            <main class="sheet wide hangman">
                <div class="create">
                    <ListBox draft={editing.draft.clone()} reading={reading.clone()}
                        has_replaced={editing.replaced.is_some() && store.is_keeping} edit={&edit} {on_divide} />
                    <SetOptions draft={editing.draft.clone()} edit={&edit} />
                    <DraftLink {reading} may_be_shared={editing.may_be_shared}
                        on_share={edit.reform(|()| Edit::Shared)} />
                </div>
                if !editing.draft.is_too_long_to_keep() {
                    <Others drafts={others} on_open={edit.reform(|kept| Edit::Open(Box::new(opened(kept))))} />
                }
            </main>
        </Frame>
    }
}
