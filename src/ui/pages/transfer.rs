//! Export and import, and the download of damaged data.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::{files, focus, storage};
use crate::rules::game::Game;
use crate::store::{ImportError, Imported, LARGEST_FILE, Store};
use crate::ui::store::{StoreHandle, use_store};
use crate::ui::widgets::{Feedback, Message, Tone};
use crate::ui::words::{Words, use_words};

enum Task {
    Export,
    Import(File),
    DownloadDamaged,
    DiscardDamaged,
}

/// What came of the last task, and how many there have been.
#[derive(Default)]
struct Said {
    message: Message,
    turn: u32,
}

impl Reducible for Said {
    type Action = Message;

    fn reduce(self: Rc<Self>, message: Message) -> Rc<Self> {
        Rc::new(Self {
            message,
            turn: self.turn + 1,
        })
    }
}

#[component]
pub fn Transfer() -> Html {
    let (store, words) = (use_store(), use_words());
    let said = use_reducer(Said::default);
    let start = use_callback(
        (store.clone(), words.clone(), said.dispatcher()),
        |task, dependencies| {
            let (store, words, said) = dependencies.clone();
            spawn_local(async move { said.dispatch(run(task, &store, &words).await) });
        },
    );
    let on_pick = use_callback(start.clone(), |change, start| {
        if let Some(file) = files::take_picked(&change) {
            start.emit(Task::Import(file));
        }
    });
    let export = use_node_ref();
    let on_discard = use_callback((start.clone(), export.clone()), |_, (start, export)| {
        // Its button is about to go.
        focus::move_to(export);
        start.emit(Task::DiscardDamaged);
    });

    html! {
        <section class="card transfer">
            <h2>{ words.transfer_title() }</h2>
            <p>{ words.transfer_why() }</p>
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
            <Feedback message={said.message.clone()} turn={said.turn} />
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

async fn run(task: Task, store: &StoreHandle, words: &Words) -> Message {
    let refusal = match task {
        Task::Export => {
            return download("parlour-progress.json", &store.write(Store::export), words);
        }
        Task::DownloadDamaged => {
            return download("parlour-damaged.txt", &store.read().damaged_data(), words);
        }
        Task::DiscardDamaged => {
            store.write(Store::discard_damaged_data);
            return Message::new(Tone::Plain, words.damaged_deleted());
        }
        // Refused by its size alone, before any of it is read.
        Task::Import(file) if file.size() > LARGEST_FILE as f64 => words.file_too_large(),
        Task::Import(file) => match files::read(&file).await {
            Some(bytes) => match store.write(|store| store.import(&bytes)) {
                Ok(imported) => return added(imported, words),
                Err(error) => cause(error, words),
            },
            None => words.file_unopened(),
        },
    };
    Message::new(Tone::Bad, refusal).and(words.nothing_changed())
}

fn download(name: &str, content: &str, words: &Words) -> Message {
    match files::download(name, content) {
        Some(()) => Message::new(Tone::Good, words.downloaded(name)),
        None => Message::new(Tone::Bad, words.download_failed()),
    }
}

fn added(imported: Imported, words: &Words) -> Message {
    let total: usize = imported.rounds.iter().sum();
    let mut message = Message::new(Tone::Plain, words.imported_none());
    if total > 0 {
        storage::ask_to_persist();
        message = Message::new(Tone::Good, words.imported_rounds(total));
        for (game, count) in Game::ALL.into_iter().zip(imported.rounds) {
            message = message.and(words.imported_of_game(&words.game_name(game), count));
        }
    }
    if imported.open_rounds > 0 {
        message = message.and(words.imported_open(imported.open_rounds));
    }
    if imported.memory {
        message = message.and(words.imported_memory());
    }
    message
}

fn cause(error: ImportError, words: &Words) -> AttrValue {
    match error {
        ImportError::TooLarge => words.file_too_large(),
        ImportError::Empty => words.file_empty(),
        ImportError::NotOurs => words.file_not_ours(),
        ImportError::CutOff => words.file_cut_off(),
        ImportError::Newer => words.file_newer(),
        ImportError::DamagedAtLine(line) => words.file_damaged_at_line(&line.to_string()),
        ImportError::DamagedRound(round) => words.file_damaged_round(round),
        ImportError::Damaged => words.file_damaged(),
        ImportError::NoRoom => words.file_no_room(),
    }
}
