//! One set's page: the grid of results, the hardest words, and the download.

use std::rc::Rc;
use std::slice;

use yew::prelude::*;

use super::download::Download;
use super::grid::{Grid, rows};
use super::hardest::hardest_card;
use super::reading::results_of;
use super::saved::classes;
use super::undo::{Change, use_undo};
use crate::link::Route;
use crate::rules::markbook::{Class, Filed, SetResults, classes_of, hardest, pupil_count};
use crate::rules::sets::{Activity, Grade};
use crate::rules::sorting;
use crate::widgets::place::{use_place, use_place_state};
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::use_words;
use crate::widgets::{Frame, chips};

#[derive(Properties, PartialEq)]
pub struct SetPageProps {
    /// The id of the set's family, or of any of its versions.
    pub set: u64,
    /// The attempt whose link is open.
    #[prop_or_default]
    pub newcomer: Option<u64>,
    /// What opening that link changed, unless the page has been reloaded since.
    #[prop_or_default]
    pub filed: Option<Filed>,
}

#[component]
pub fn SetPage(props: &SetPageProps) -> Html {
    use_place();
    let (store, words, chosen) = (use_store(), use_words(), use_place_state("class", || None));
    let read = use_stored(
        (props.set, *chosen, words.clone()),
        |store, (id, chosen, words)| {
            let (all, mut classes) = (results_of(*id, store, &words.lexicon())?, classes(store));
            let owners = classes_of(slice::from_ref(&all), &classes).concat();
            classes.retain(|class| owners.contains(&class.id));
            let (chosen, mut owners) =
                (chosen.filter(|id| owners.contains(id)), owners.into_iter());
            let mut results = all.only(|_| chosen.is_none() || owners.next() == chosen);
            let order = words.order();
            sorting::sort_by(&mut results.marks, |one, other| {
                order(one.name(), other.name())
            });
            Some((Rc::new(results), classes, chosen))
        },
    );
    let (change, undo_bar) = use_undo();
    let on_class = use_callback(chosen.setter(), |class, chosen| chosen.set(class));
    let mut marks = read.iter().flat_map(|(results, ..)| &results.marks);
    let pupils = (*read)
        .as_ref()
        .map_or(0, |(results, classes, _)| pupil_count(results, classes));
    let newcomer = marks.find(|it| Some(it.sheet.pupil.attempt_id()) == props.newcomer);
    let title = words.set_title((*read).as_ref().map_or("", |(results, ..)| &results.title));
    html! {
        <Frame title={words.class_title()} back={Route::Classes}>
            <main class="sheet wide hangman class" data-testid="class-results">
                <div>
                    <h2><bdi translate="no">{ &title }</bdi></h2>
                    <p class="note">{ words.class_pupils(pupils) }</p>
                    <p class="note">{ words.class_self_reported() }</p>
                </div>
                <div class="row news" role="status">
                    if let Some(marks) = newcomer.filter(|_| !store.is_keeping) {
                        <p class="caution">{ words.class_not_kept(marks.name()) }</p>
                    } else if let Some((marks, filed)) = newcomer.zip(props.filed) {
                        <p>{ words.class_filed(marks.name(), filed) }</p>
                    }
                </div>
                if let Some((results, classes, chosen)) = &*read {
                    if classes.len() > 1 {
                        { chips(words.book_class(), classes.iter().map(|it| (Some(it.id), words.class_label(it))).chain([(None, words.book_all_classes())]), *chosen, &on_class) }
                    }
                    <Results {results} classes={classes.clone()} {title} newcomer={props.newcomer} {change} />
                } else {
                    <p>{ words.class_empty() }</p>
                }
                <a class="to-markbook" href={Route::Classes.href()}>{ words.book_open() }</a>
                { undo_bar.unwrap_or_default() }
            </main>
        </Frame>
    }
}

#[derive(Properties, PartialEq)]
struct ResultsProps {
    results: Rc<SetResults>,
    classes: Vec<Class>,
    title: AttrValue,
    newcomer: Option<u64>,
    change: Callback<Change>,
}

#[component]
fn Results(
    ResultsProps {
        results,
        classes,
        title,
        newcomer,
        change,
    }: &ResultsProps,
) -> Html {
    let (store, words, sets) = (use_store(), use_words(), slice::from_ref(&**results));
    let hard = hardest(sets, classes);
    let rows = use_callback((results.clone(), words.clone()), |(), (results, words)| {
        rows(results, words)
    });
    let all = results.clone();
    let remove_all = change
        .reform(move |_| Change::Remove(all.marks.iter().map(|it| it.sheet.clone()).collect()));
    let needs_more_key = results.marks.iter().any(|marks| {
        marks.sheet.pupil.activity != Activity::Hangman
            || marks.answers.iter().any(|it| it.0 == Grade::NotAsked)
    });
    html! {
        <>
            <Grid {results} hard={hard.clone()} newcomer={*newcomer}
                on_remove={change.reform(|sheet| Change::Remove(vec![sheet]))} />
            <p class="note">{ words.class_key() }</p>
            if needs_more_key {
                <p class="note">{ words.class_lesson_key() }</p>
            }
            { hardest_card(sets, &hard, title, &store, &words) }
            <div class="row">
                <Download {title} {rows} />
                <span class="note">{ words.class_download_note() }</span>
                <button class="quiet" type="button" data-testid="remove-all" onclick={remove_all}>
                    { words.class_remove_all() }
                </button>
            </div>
        </>
    }
}
