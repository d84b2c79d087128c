//! What a teacher can make from the results: a set of the hardest words, and a spreadsheet file.

use std::rc::Rc;

use yew::prelude::*;

use super::results::ClassResults;
use crate::browser::{device, files, page};
use crate::features::sets::new_draft;
use crate::link::Route;
use crate::widgets::Share;
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct ClassResultsProps {
    pub results: Rc<ClassResults>,
}

#[component]
pub fn Hardest(ClassResultsProps { results }: &ClassResultsProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let title = words.class_hardest_title(&words.set_title(&results.class.title));
    let on_make = results.hardest_draft(&title).map(|draft| {
        Callback::from(move |_| {
            let id = store.write(|store| new_draft(&draft, store));
            page::go_to(&Route::Draft(id).href());
        })
    });
    html! {
        <section class="card" data-testid="hardest">
            <h3>{ words.class_hardest() }</h3>
            if results.hardest.is_empty() {
                <p>{ words.class_none_hard() }</p>
            } else {
                <ul class="hardest-words">
                    for &place in &results.hardest {
                        <li>
                            <b translate="no">{ results.word(place) }</b>
                            { " " }
                            <span class="note">
                                { words.class_missed_by(results.class.trouble(place).0, results.class.pupils.len()) }
                            </span>
                        </li>
                    }
                </ul>
                if let Some(onclick) = on_make {
                    <button class="button primary" type="button" data-testid="make-set" {onclick}>
                        { words.class_make_set() }
                    </button>
                }
            }
            if !results.has_words() {
                <p class="note">{ words.class_numbered() }</p>
            }
        </section>
    }
}

#[component]
pub fn Download(ClassResultsProps { results }: &ClassResultsProps) -> Html {
    let words = use_words();
    let is_doubtful = use_state(|| false);
    let csv = |results: &ClassResults, words: &Words| {
        let headings = [
            words.class_name(),
            words.class_found(),
            words.class_found_on_retry(),
        ];
        results.csv(
            &headings.each_ref().map(AttrValue::as_str),
            &words.class_csv_retried(),
            &words.class_csv_missed(),
        )
    };
    let onclick = use_callback(
        (results.clone(), words.clone(), is_doubtful.setter()),
        move |_, (results, words, is_doubtful)| {
            let has_started =
                files::download(&results.file_name(), "text/csv", &csv(results, words)).is_some();
            is_doubtful.set(!has_started || !device::allows_downloads());
        },
    );
    html! {
        <>
            <button class="button" type="button" data-testid="download-results" {onclick}>
                { words.class_download() }
            </button>
            <span class="note">{ words.class_download_note() }</span>
            if *is_doubtful {
                <p class="caution" role="status">{ words.class_download_doubtful() }</p>
                <Share text={csv(results, &words)} copy_unseen={words.copy_export()} />
            }
        </>
    }
}
