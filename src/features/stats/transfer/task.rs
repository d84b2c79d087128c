//! What the buttons do.

use web_sys::File;
use yew::AttrValue;

use super::message::{Count, added, cause};
use crate::browser::{device, files, storage};
use crate::features::stats::backup::note_backup;
use crate::rules::countries::Lexicon;
use crate::store::{Imported, Kind, LARGEST_FILE, Replay, Store};
use crate::widgets::store::StoreHandle;
use crate::widgets::words::Words;
use crate::widgets::{Message, Tone};

/// What export and import must know of the games and the other features. The app supplies it.
pub struct Holdings {
    pub kinds: &'static [Kind],
    pub replay: Replay,
    /// Finishes an import, and counts what it brought of those kinds.
    pub after_import: fn(&Imported, &mut Store, &Lexicon) -> Vec<Count>,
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

/// What came of a task.
pub struct Done {
    /// It is worded as it is shown, since an import may change the language.
    pub message: Box<dyn Fn(&Words) -> Message>,
    /// A download's text. A page can't tell whether a download worked, so this can be copied too.
    pub offered: Option<AttrValue>,
}

impl Done {
    fn saying(message: impl Fn(&Words) -> Message + 'static) -> Self {
        Self {
            message: Box::new(message),
            offered: None,
        }
    }
}

impl Default for Done {
    fn default() -> Self {
        Self::saying(|_| Message::default())
    }
}

pub async fn run(task: Task, holdings: &Holdings, store: &StoreHandle, lexicon: &Lexicon) -> Done {
    match task {
        Task::Export => {
            let text = store.write(|store| store.write_export(holdings.kinds, holdings.replay));
            if device::allows_downloads() {
                let kinds: Vec<_> = holdings.kinds.iter().map(|kind| kind.work).collect();
                store.write(|store| note_backup(store, &kinds));
            }
            download("parlour-progress.json", "application/json", text)
        }
        Task::DownloadDamaged => download(
            "parlour-damaged.txt",
            "text/plain",
            store.read().damaged_data(),
        ),
        Task::DiscardDamaged => {
            store.write(Store::discard_damaged_data);
            Done::saying(|words| Message::new(Tone::Plain, words.damaged_deleted()))
        }
        // A file that is too large is refused before any of it is read.
        Task::Import(file) if file.size() > LARGEST_FILE as f64 => {
            refusal(|words| words.file_too_large())
        }
        Task::Import(file) => match files::read_text(file).await {
            Some(text) => import(&text, holdings, store, lexicon),
            None => refusal(|words| words.file_unopened()),
        },
        Task::ImportText(text) => import(&text, holdings, store, lexicon),
    }
}

fn download(name: &'static str, media_type: &str, text: String) -> Done {
    let is_likely =
        files::download(name, media_type, &text).is_some() && device::allows_downloads();
    let message = move |words: &Words| match is_likely {
        true => Message::new(Tone::Good, words.downloaded(name)),
        false => Message::new(Tone::Slip, words.download_doubtful()),
    };
    Done {
        offered: Some(text.into()),
        ..Done::saying(message)
    }
}

fn import(text: &str, holdings: &Holdings, store: &StoreHandle, lexicon: &Lexicon) -> Done {
    match store.write(|store| store.merge_export(text, holdings.kinds, holdings.replay)) {
        Ok(imported) => {
            let more = store.write(|store| (holdings.after_import)(&imported, store, lexicon));
            if imported != Imported::default() {
                storage::ask_to_persist();
            }
            let is_kept = store.read().is_keeping();
            Done::saying(move |words| added(&imported, &more, is_kept, words))
        }
        Err(error) => refusal(move |words| cause(error, words)),
    }
}

fn refusal(cause: impl Fn(&Words) -> AttrValue + 'static) -> Done {
    Done::saying(move |words| Message::new(Tone::Bad, cause(words)).and(words.nothing_changed()))
}
