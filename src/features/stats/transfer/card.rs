//! The card with the export and import buttons, and the result of the last one pressed.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::paste::Paste;
use super::task::{Done, Holdings, Task, run};
use crate::browser::device::{self, Home};
use crate::browser::{files, focus, scroll};
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{Feedback, Share};

/// What came of the last task, and how many there have been.
#[derive(Default)]
struct Said {
    done: Done,
    turn: u32,
}

impl Reducible for Said {
    type Action = Done;

    fn reduce(self: Rc<Self>, done: Done) -> Rc<Self> {
        Rc::new(Self {
            done,
            turn: self.turn + 1,
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct TransferProps {
    pub holdings: &'static Holdings,
}

#[component]
pub fn Transfer(&TransferProps { holdings }: &TransferProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let said = use_reducer(Said::default);
    let start = use_callback(
        (store.clone(), words.lexicon(), said.dispatcher()),
        move |task, dependencies| {
            let (store, lexicon, said) = dependencies.clone();
            spawn_local(async move { said.dispatch(run(task, holdings, &store, &lexicon).await) });
        },
    );
    let on_pick = use_callback(start.clone(), |change, start| {
        if let Some(file) = files::take_picked(&change) {
            start.emit(Task::Import(file));
        }
    });
    let export = use_node_ref();
    let on_discard = use_callback((start.clone(), export.clone()), |_, (start, export)| {
        // The pressed button is about to disappear.
        focus::move_to(export);
        start.emit(Task::DiscardDamaged);
    });
    // An import makes the statistics above longer, which can push its result out of view.
    let answer = use_node_ref();
    use_effect_with((said.turn, answer.clone()), |(turn, answer)| {
        if *turn > 0 {
            scroll::reveal(answer);
        }
    });

    html! {
        <section class="card transfer">
            <h2>{ words.transfer_title() }</h2>
            <p>{ words.transfer_why() }</p>
            if device::home() == Home::Safari {
                <p>{ words.remind_safari() }</p>
            }
            <div class="row">
                <button ref={export} class="button primary" type="button" data-testid="export"
                    onclick={start.reform(|_| Task::Export)}>
                    { words.export() }
                </button>
                <label class="button file">
                    { words.import() }
                    <input type="file" data-testid="import" onchange={on_pick} />
                </label>
            </div>
            <div ref={answer} class="stack">
                <Feedback message={(said.done.message)(&words)} turn={said.turn} />
                if let Some(text) = &said.done.offered {
                    <Share {text} copy_unseen={words.copy_export()} />
                }
            </div>
            <Paste on_import={start.reform(Task::ImportText)} />
            if store.has_damaged_data {
                <div class="stack">
                    <h3>{ words.damaged_title() }</h3>
                    <p>{ words.damaged_explained() }</p>
                    <div class="row">
                        <button class="button" type="button" data-testid="download-damaged"
                            onclick={start.reform(|_| Task::DownloadDamaged)}>
                            { words.damaged_download() }
                        </button>
                        <button class="quiet" type="button" data-testid="discard-damaged"
                            onclick={on_discard}>
                            { words.damaged_delete() }
                        </button>
                    </div>
                </div>
            }
        </section>
    }
}
