//! Downloading a table for a spreadsheet.

use yew::prelude::*;

use crate::browser::{device, files, intl};
use crate::rules::markbook::{Cell, csv};
use crate::widgets::Share;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct DownloadProps {
    /// The file is named after it.
    pub title: AttrValue,
    pub rows: Callback<(), Vec<Vec<Cell>>>,
}

#[component]
pub fn Download(props: &DownloadProps) -> Html {
    let (words, is_doubtful) = (use_words(), use_state(|| false));
    let text = |rows: &Callback<(), Vec<Vec<Cell>>>| csv(&rows.emit(()), intl::list_separator());
    let onclick = use_callback(
        (
            props.title.clone(),
            props.rows.clone(),
            is_doubtful.setter(),
        ),
        move |_, (title, rows, is_doubtful)| {
            let has_started = files::download(&file_name(title), "text/csv", &text(rows)).is_some();
            is_doubtful.set(!has_started || !device::allows_downloads());
        },
    );
    html! {
        <>
            <button class="button" type="button" data-testid="download-results" {onclick}>
                { words.class_download() }
            </button>
            if *is_doubtful {
                <p class="caution" role="status">{ words.class_download_doubtful() }</p>
                <Share text={text(&props.rows)} copy_unseen={words.copy_export()} />
            }
        </>
    }
}

fn file_name(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric());
    let parts = ["parlour"]
        .into_iter()
        .chain(words)
        .filter(|word| !word.is_empty());
    Vec::from_iter(parts).join("-") + ".csv"
}
