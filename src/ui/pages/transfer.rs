//! Export and import, and the download of damaged data.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::{files, page, storage};
use crate::store::{ImportError, Imported, LARGEST_FILE};
use crate::ui::hooks::use_local;
use crate::ui::markup::{El, el};
use crate::ui::names::{counted, number};
use crate::ui::store_handle::{PageProps, StoreHandle};
use crate::ui::widgets::{Message, Tone, button, feedback, on_some};

const WHY: &str = "Your progress lives only in this browser, which may clear it. Export a copy now and \
    then, or to move to another device. Importing adds to what is here.";

#[derive(Clone)]
enum Task {
    Export,
    Import(File),
    DownloadDamaged,
    DiscardDamaged,
}

#[component]
pub fn Transfer(props: &PageProps) -> Html {
    let said = use_mut_ref(|| Message::new(Tone::Plain, ""));
    let turn = use_local(0);
    let feedback = feedback(&said.borrow(), turn.get(), None);
    let store = props.store.clone();
    let send = Callback::from(move |task| {
        let (said, turn, store) = (said.clone(), turn.clone(), store.clone());
        spawn_local(async move {
            said.replace(run(task, &store).await);
            turn.set(turn.get() + 1);
        });
    });
    let onchange = on_some(&send, |change| {
        files::take_picked(&change).map(Task::Import)
    });
    let picker = html! { <input type="file" data-testid="import" {onchange} /> };
    let buttons = el("div.row")
        .child(
            button("button.button.primary", "export")
                .text("Export")
                .sends(&send, Task::Export),
        )
        .child(el("label.button.file").text("Import").child(picker.into()));

    el("section.card.transfer")
        .child(el("h2").text("Keep your progress"))
        .child(el("p").text(WHY))
        .child(buttons)
        .child(feedback)
        .maybe(
            props
                .store
                .read()
                .has_damaged_data()
                .then(|| damaged(&send)),
        )
        .into()
}

fn damaged(send: &Callback<Task>) -> El {
    let buttons = el("div.row")
        .child(
            button("button.button", "download-damaged")
                .text("Download damaged data")
                .sends(send, Task::DownloadDamaged),
        )
        .child(
            button("button.quiet", "discard-damaged")
                .text("Delete it")
                .sends(send, Task::DiscardDamaged),
        );
    el("div.stack")
        .child(el("h3").text("Damaged data"))
        .child(el("p").text("Some saved data couldn’t be read, so it was set aside. Everything readable is still in use."))
        .child(buttons)
}

async fn run(task: Task, store: &StoreHandle) -> Message {
    match task {
        Task::Export => download("parlour-progress.json", &store.write().export()),
        Task::DownloadDamaged => download("parlour-damaged.txt", &store.read().damaged_data()),
        Task::DiscardDamaged => {
            store.write().discard_damaged_data();
            page::focus("[data-testid=export]");
            Message::new(Tone::Plain, "The damaged data is deleted.")
        }
        // Refused by its size alone, before any of it is read.
        Task::Import(file) if file.size() > LARGEST_FILE as f64 => refused(ImportError::TooLarge),
        Task::Import(file) => match files::read(&file).await {
            Some(bytes) => store.write().import(&bytes).map_or_else(refused, added),
            None => Message::new(
                Tone::Bad,
                "That file couldn’t be opened. Nothing was changed.",
            ),
        },
    }
}

fn download(name: &str, content: &str) -> Message {
    match files::download(name, content) {
        Some(()) => Message::new(Tone::Good, format!("Look for {name} in your downloads.")),
        None => Message::new(Tone::Bad, "This browser wouldn’t download the file."),
    }
}

fn added(imported: Imported) -> Message {
    let [hangman, high_low, rps] = imported.rounds;
    let mut message = match hangman + high_low + rps {
        0 => Message::new(
            Tone::Plain,
            "Added 0 finished rounds: the file has none that aren’t already here.",
        ),
        total => {
            storage::ask_to_persist();
            let [hangman, high_low, rps] = imported.rounds.map(|count| number(count as u32));
            Message::new(
                Tone::Good,
                counted(total, "Added # finished round.", "Added # finished rounds."),
            )
            .and(format!(
                "Hangman: {hangman}. High/Low: {high_low}. Rock, Paper, Scissors: {rps}."
            ))
        }
    };
    if imported.open_rounds > 0 {
        message = message.and(counted(
            imported.open_rounds,
            "Added # round to resume.",
            "Added # rounds to resume.",
        ));
    }
    if imported.memory {
        message = message.and("Added what the Mind Reader remembers.");
    }
    message
}

fn refused(error: ImportError) -> Message {
    let cause = match error {
        ImportError::TooLarge => "That file is too large: the limit is 50 MB.".into(),
        ImportError::Empty => "That file is empty.".into(),
        ImportError::NotOurs => "That file is not a Parlour export.".into(),
        ImportError::CutOff => "That file is cut off before its end.".into(),
        ImportError::Newer => {
            "That file is from a newer version of Parlour. Reload to update, then try again.".into()
        }
        ImportError::DamagedAtLine(line) => format!("That file is damaged at line {line}."),
        ImportError::DamagedRound(round) => {
            format!("That file is damaged: round {round} can’t be read.")
        }
        ImportError::Damaged => {
            "That file is damaged: a part of it is missing or can’t be read.".into()
        }
        ImportError::NoRoom => "This browser’s storage has no room for that file.".into(),
    };
    Message::new(Tone::Bad, cause).and("Nothing was changed.")
}
