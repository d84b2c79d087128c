//! What the buttons do.

use web_sys::File;
use yew::AttrValue;

use super::holdings;
use super::message::{added, cause};
use crate::browser::{device, files, storage};
use crate::store::{LARGEST_FILE, Replay, Store};
use crate::widgets::store::StoreHandle;
use crate::widgets::words::Words;
use crate::widgets::{Message, Tone};

pub enum Task {
    Export,
    Import(File),
    ImportText(String),
    DownloadDamaged,
    DiscardDamaged,
}

#[derive(Default)]
pub struct Done {
    pub message: Message,
    /// A download's text. A page can't tell whether a download worked, so this can be copied too.
    pub offered: Option<AttrValue>,
}

impl From<Message> for Done {
    fn from(message: Message) -> Self {
        Self {
            message,
            offered: None,
        }
    }
}

pub async fn run(task: Task, replay: Replay, store: &StoreHandle, words: &Words) -> Done {
    match task {
        Task::Export => {
            let text = store.write(|store| store.write_export(replay));
            if device::allows_downloads() {
                store.write(Store::note_backup);
            }
            download("parlour-progress.json", text, words)
        }
        Task::DownloadDamaged => {
            download("parlour-damaged.txt", store.read().damaged_data(), words)
        }
        Task::DiscardDamaged => {
            store.write(Store::discard_damaged_data);
            Message::new(Tone::Plain, words.damaged_deleted()).into()
        }
        // A file that is too large is refused before any of it is read.
        Task::Import(file) if file.size() > LARGEST_FILE as f64 => {
            refusal(words.file_too_large(), words)
        }
        Task::Import(file) => match files::read(&file).await {
            Some(bytes) => import(&bytes, replay, store, words),
            None => refusal(words.file_unopened(), words),
        },
        Task::ImportText(text) => import(text.as_bytes(), replay, store, words),
    }
}

fn download(name: &str, text: String, words: &Words) -> Done {
    let has_started = files::download(name, &text).is_some();
    let message = if has_started && device::allows_downloads() {
        Message::new(Tone::Good, words.downloaded(name))
    } else {
        Message::new(Tone::Slip, words.download_doubtful())
    };
    Done {
        message,
        offered: Some(text.into()),
    }
}

fn import(bytes: &[u8], replay: Replay, store: &StoreHandle, words: &Words) -> Done {
    match store.write(|store| holdings::import(store, bytes, replay)) {
        Ok(imported) => {
            if imported.answers > 0 || imported.rounds.iter().any(|&count| count > 0) {
                storage::ask_to_persist();
            }
            added(imported, store.read().is_keeping(), words).into()
        }
        Err(error) => refusal(cause(error, words), words),
    }
}

fn refusal(cause: AttrValue, words: &Words) -> Done {
    Message::new(Tone::Bad, cause)
        .and(words.nothing_changed())
        .into()
}
