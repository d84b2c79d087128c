//! What the buttons do.

use web_sys::File;
use yew::AttrValue;

use super::message::{added, cause};
use crate::browser::{device, files, storage};
use crate::features::stats::backup::note_backup;
use crate::store::{Imported, Kind, LARGEST_FILE, Replay, Store};
use crate::widgets::store::StoreHandle;
use crate::widgets::words::Words;
use crate::widgets::{Message, Tone};

/// What export and import must know of the games and the other features. The app supplies it.
pub struct Holdings {
    pub kinds: &'static [Kind],
    pub replay: Replay,
    /// Finishes an import, and says what it brought of those kinds.
    pub after_import: fn(&Imported, &mut Store, &Words) -> Vec<AttrValue>,
}

impl PartialEq for Holdings {
    fn eq(&self, other: &Self) -> bool {
        self.kinds == other.kinds
    }
}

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

pub async fn run(task: Task, holdings: &Holdings, store: &StoreHandle, words: &Words) -> Done {
    match task {
        Task::Export => {
            let text = store.write(|store| store.write_export(holdings.kinds, holdings.replay));
            if device::allows_downloads() {
                store.write(|store| note_backup(store, holdings.kinds));
            }
            download("parlour-progress.json", "application/json", text, words)
        }
        Task::DownloadDamaged => download(
            "parlour-damaged.txt",
            "text/plain",
            store.read().damaged_data(),
            words,
        ),
        Task::DiscardDamaged => {
            store.write(Store::discard_damaged_data);
            Message::new(Tone::Plain, words.damaged_deleted()).into()
        }
        // A file that is too large is refused before any of it is read.
        Task::Import(file) if file.size() > LARGEST_FILE as f64 => {
            refusal(words.file_too_large(), words)
        }
        Task::Import(file) => match files::read_text(file).await {
            Some(text) => import(&text, holdings, store, words),
            None => refusal(words.file_unopened(), words),
        },
        Task::ImportText(text) => import(&text, holdings, store, words),
    }
}

fn download(name: &str, media_type: &str, text: String, words: &Words) -> Done {
    let has_started = files::download(name, media_type, &text).is_some();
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

fn import(text: &str, holdings: &Holdings, store: &StoreHandle, words: &Words) -> Done {
    match store.write(|store| store.merge_export(text, holdings.kinds, holdings.replay)) {
        Ok(imported) => {
            let more = store.write(|store| (holdings.after_import)(&imported, store, words));
            if imported != Imported::default() {
                storage::ask_to_persist();
            }
            added(&imported, more, store.read().is_keeping(), words).into()
        }
        Err(error) => refusal(cause(error, words), words),
    }
}

fn refusal(cause: AttrValue, words: &Words) -> Done {
    Message::new(Tone::Bad, cause)
        .and(words.nothing_changed())
        .into()
}
