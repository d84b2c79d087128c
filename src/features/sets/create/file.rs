//! A list from a file that is chosen, or dropped anywhere on the page.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::reducer::Edit;
use crate::browser::files;
use crate::rules::list::file::{FileError, LARGEST, Opened, decode, is_workbook};
use crate::rules::sets::MAX_TITLE;
use crate::rules::workbook;
use crate::widgets::hooks::use_listener;
use crate::widgets::lazy::part;
use crate::widgets::words::use_words;

part! {
    text_file: fn open_text(bytes: &[u8]) -> Opened {
        decode(bytes)
    }
}

part! {
    workbook: fn open_workbook(bytes: &[u8]) -> Opened {
        workbook::read(bytes)
    }
}

#[derive(Properties, PartialEq)]
pub struct FileFieldProps {
    /// The text in the box.
    pub shown: String,
    pub edit: Callback<Edit>,
}

#[component]
pub fn FileField(FileFieldProps { shown, edit }: &FileFieldProps) -> Html {
    let words = use_words();
    // What came of the last file, or `None` while it is being opened.
    let last = use_state(|| Some(Ok((String::new(), None))));
    let open = use_callback(
        (last.setter(), edit.clone()),
        |file: Option<File>, handles| {
            let (Some(file), (last, edit)) = (file, handles.clone()) else {
                return;
            };
            last.set(None);
            spawn_local(async move {
                let opened = open(&file).await;
                if let Ok((text, _)) = opened.clone() {
                    let title = title_of(&file.name());
                    edit.emit(Edit::File { text, title });
                }
                last.set(Some(opened));
            });
        },
    );
    let on_drag = use_callback((), |event, ()| _ = files::claim_drag(&event));
    let on_drop = use_callback(open.clone(), |event, open| {
        open.emit(files::take_dropped(&event))
    });
    use_listener("dragover", on_drag);
    use_listener("drop", on_drop);

    let (class, id, message) = match &*last {
        None => ("note", "file-opening", Some(words.loading())),
        Some(Err(error)) => (
            "problem",
            "file-error",
            Some(words.list_file_refused(*error)),
        ),
        Some(Ok((text, caution))) => {
            let caution = caution.filter(|_| text == shown);
            (
                "caution",
                "file-caution",
                caution.map(|it| words.file_caution(it)),
            )
        }
    };
    html! {
        <>
            <div class="row">
                <label class="button small file">
                    { words.file_choose() }
                    <input type="file" data-testid="list-file" accept=".txt,.csv,.tsv,.xlsx,.ods,text/*"
                        onchange={open.reform(|change| files::take_picked(&change))} />
                </label>
                <span class="note">{ words.file_kinds() }</span>
            </div>
            if let Some(message) = message {
                <p {class} role="alert" data-testid={id}>{ message }</p>
            }
        </>
    }
}

async fn open(file: &File) -> Opened {
    let bytes = files::read_start(file, LARGEST + 1).await;
    let opened = match bytes.ok_or(FileError::Unreadable)? {
        bytes if bytes.len() > LARGEST => return Err(FileError::TooLarge),
        bytes if is_workbook(&bytes) => open_workbook(&bytes).await,
        bytes => open_text(&bytes).await,
    };
    opened.map_err(|_| FileError::Offline)?
}

fn title_of(file_name: &str) -> String {
    let stem = file_name
        .rsplit_once('.')
        .map_or(file_name, |(stem, _)| stem);
    stem.replace('_', " ").chars().take(MAX_TITLE).collect()
}
