//! A list from a file that is chosen, or dropped anywhere on the page.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::reducer::Edit;
use crate::browser::files;
use crate::rules::list::excerpt;
use crate::rules::list::file::{FileError, LARGEST, texts};
use crate::rules::sets::MAX_TITLE;
use crate::widgets::chips;
use crate::widgets::hooks::use_listener;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct FileFieldProps {
    /// The text in the box.
    pub shown: String,
    pub edit: Callback<Edit>,
}

#[component]
pub fn FileField(FileFieldProps { shown, edit }: &FileFieldProps) -> Html {
    let words = use_words();
    // The last file, in each encoding that it may have.
    let read = use_state(|| Ok(Vec::new()));
    let open = use_callback(
        (read.setter(), edit.clone()),
        |file: Option<File>, handles| {
            let (Some(file), (read, edit)) = (file, handles.clone()) else {
                return;
            };
            spawn_local(async move {
                let texts = texts_of(&file).await;
                if let Some(text) = texts.iter().flatten().next().cloned() {
                    edit.emit(Edit::File {
                        text,
                        title: title_of(&file.name()),
                    });
                }
                read.set(texts);
            });
        },
    );
    let on_drag = use_callback((), |event, ()| _ = files::claim_drag(&event));
    let on_drop = use_callback(open.clone(), |event, open| {
        open.emit(files::take_dropped(&event))
    });
    use_listener("dragover", on_drag);
    use_listener("drop", on_drop);

    let texts = read.as_deref().unwrap_or_default();
    let chosen = texts
        .iter()
        .position(|text| text == shown)
        .filter(|_| texts.len() > 1);
    let (all, samples) = (texts.to_vec(), samples(texts));
    let on_pick = edit.reform(move |place: usize| Edit::Reread(all[place].clone()));
    html! {
        <>
            if let Some(chosen) = chosen {
                { chips(words.file_encoding(), samples, chosen, &on_pick) }
            }
            <div class="row">
                <label class="button small file">
                    { words.file_choose() }
                    <input type="file" data-testid="list-file" accept=".txt,.csv,.tsv,text/*"
                        onchange={open.reform(|change| files::take_picked(&change))} />
                </label>
                <span class="note">{ words.file_kinds() }</span>
            </div>
            if let Err(error) = *read {
                <p class="problem" role="alert" data-testid="file-error">
                    { words.list_file_refused(error) }
                </p>
            }
        </>
    }
}

async fn texts_of(file: &File) -> Result<Vec<String>, FileError> {
    // Only the start of a large file is read, which is enough to recognise a workbook.
    let bytes = files::read_start(file, LARGEST + 1)
        .await
        .ok_or(FileError::Unreadable)?;
    texts(&bytes, files::decode)
}

fn title_of(file_name: &str) -> String {
    let stem = file_name
        .rsplit_once('.')
        .map_or(file_name, |(stem, _)| stem);
    stem.replace('_', " ").chars().take(MAX_TITLE).collect()
}

/// For each encoding, the first word with unusual letters that tells it from the earlier ones.
fn samples(texts: &[String]) -> Vec<(usize, AttrValue)> {
    let mut samples: Vec<(usize, AttrValue)> = Vec::new();
    for (place, text) in texts.iter().enumerate() {
        let unusual = text
            .split([' ', '\t', '\n', ',', ';'])
            .filter(|word| !word.is_ascii());
        let is_new = |word: &String| samples.iter().all(|(_, sample)| sample != word);
        let sample = unusual.map(excerpt).find(is_new);
        samples.extend(sample.map(|sample| (place, sample.into())));
    }
    samples
}
