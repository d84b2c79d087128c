//! The page: the list, and beside it the set's options and its link.

use yew::prelude::*;

use super::link::Outlet;
use super::list_box::ListBox;
use super::options::SetOptions;
use super::others::Others;
use super::reducer::{Edit, Editing};
use super::saving::use_keeping;
use crate::app::visit::Start;
use crate::features::sets::drafts::read;
use crate::link::Route;
use crate::widgets::Frame;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct CreateProps {
    pub start: Start,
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
        let named = |id| drafts.iter().find(|kept| kept.id == id);
        let origin = props.bookmark.and_then(named).or(match props.start {
            Start::Latest => drafts.first(),
            Start::Blank => None,
            // One that has been edited since has another id, and is offered below.
            Start::Draft(id) => named(id),
        });
        Editing::new(props.seed, origin.cloned(), store.settings.drawing)
    });
    let others = use_keeping(&editing);
    let reading = use_memo(editing.draft.clone(), read);
    let edit = use_callback(editing.dispatcher(), |edit, editing| editing.dispatch(edit));

    html! {
        <Frame title={words.your_own_words()} back={Route::Sets}>
            <main class="sheet wide hangman">
                <div class="create">
                    <ListBox draft={editing.draft.clone()} reading={reading.clone()}
                        has_replaced={editing.has_replaced} edit={&edit} />
                    <div class="stack">
                        <SetOptions draft={editing.draft.clone()} reading={reading.clone()} edit={&edit} />
                        <Outlet {reading} may_be_shared={editing.may_be_shared}
                            on_share={edit.reform(|()| Edit::Shared)} />
                    </div>
                </div>
                if !editing.draft.is_too_long_to_keep() {
                    <Others drafts={others} on_open={edit.reform(Edit::Open)} />
                }
            </main>
        </Frame>
    }
}
