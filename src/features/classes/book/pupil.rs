//! One pupil's term: each result, with its misses and what was typed.

use std::rc::Rc;

use yew::prelude::*;

use super::table::heading;
use crate::features::classes::undo::Change;
use crate::rules::markbook::{Book, Class, Marks, SetResults};
use crate::rules::sets::Grade;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Modal, Select};

#[derive(Properties, PartialEq)]
pub struct PupilDialogProps {
    /// `None` while it is closed.
    pub name: Option<String>,
    pub book: Rc<Book>,
    /// The id of the book's class.
    pub class: u32,
    pub classes: Vec<Class>,
    pub on_close: Callback<()>,
    pub change: Callback<Change>,
}

#[component]
pub fn PupilDialog(props: &PupilDialogProps) -> Html {
    let (words, book) = (use_words(), &props.book);
    let line = book
        .lines
        .iter()
        .find(|line| Some(&line.name) == props.name.as_ref());
    let columns = line
        .iter()
        .flat_map(|line| book.sets.iter().zip(&line.results).rev());
    let results: Vec<_> = columns
        .flat_map(|(set, places)| places.iter().map(move |&it| (set, &set.marks[it])))
        .collect();
    let name = props.name.clone().unwrap_or_default();
    html! {
        <Modal class="pupil-dialog" is_open={props.name.is_some()} label={name.clone()} on_close={&props.on_close}>
            <div class="card" data-testid="pupil-results">
                <div class="row">
                    <h2 tabindex="-1" autofocus=true><bdi translate="no">{ &name }</bdi></h2>
                    <button class="button small" type="button" data-closes="">{ words.close() }</button>
                </div>
                if results.is_empty() {
                    <p>{ words.book_no_results() }</p>
                }
                { for results.iter().enumerate().map(|(place, (set, marks))| result(place, set, marks, props, &words)) }
                if results.iter().any(|(set, _)| set.words.contains(&None)) {
                    <p class="note">{ words.class_numbered() }</p>
                }
            </div>
        </Modal>
    }
}

fn result(
    number: usize,
    set: &SetResults,
    marks: &Marks,
    props: &PupilDialogProps,
    words: &Words,
) -> Html {
    let (pupil, sheet) = (&marks.sheet.pupil, marks.sheet.clone());
    // The dialog closes, so that the change's Undo can be seen.
    let (on_close, change) = (props.on_close.clone(), props.change.clone());
    let change = Callback::from(move |made| {
        on_close.emit(());
        change.emit(made);
    });
    html! {
        <section>
            <h3>
                <bdi translate="no">{ heading(set, words) }</bdi>
                <span>{ " " }{ words.class_score(pupil.found_at_first(), pupil.asked()) }</span>
            </h3>
            <ul class="misses">
                for (place, (grade, typed)) in marks.misses() {
                    <li>
                        <b translate="no">{ set.word(place) }</b>
                        if !typed.is_empty() {
                            { " " }<q translate="no"><bdi>{ typed }</bdi></q>
                        }
                        if *grade == Grade::FoundOnRetry {
                            <span class="note">{ " " }{ words.set_word_retried() }</span>
                        } else if matches!(grade, Grade::Found(_)) {
                            <span class="note">{ " " }{ words.book_hinted() }</span>
                        }
                    </li>
                }
            </ul>
            <p class="note">{ words.book_handed_in(&pupil.name, &words.date(sheet.filed)) }</p>
            <div class="row">
                { owner_field(number, marks, props, &change, words) }
                <button class="quiet" type="button" data-testid="remove-result"
                    onclick={change.reform(move |_| Change::Remove(vec![sheet.clone()]))}>
                    { words.class_remove() }
                </button>
            </div>
        </section>
    }
}

/// The choice of another pupil of this class, or of another class.
fn owner_field(
    number: usize,
    marks: &Marks,
    props: &PupilDialogProps,
    change: &Callback<Change>,
    words: &Words,
) -> Html {
    let others = props
        .book
        .lines
        .iter()
        .filter(|line| Some(&line.name) != props.name.as_ref());
    let pupils = others.map(|line| (line.name.clone().into(), line.name.clone(), props.class));
    let classes = props.classes.iter().filter(|class| class.id != props.class);
    let classes = classes.map(|it| {
        (
            words.book_other_class(&words.class_label(it)),
            marks.name().to_owned(),
            it.id,
        )
    });
    let choices: Vec<(AttrValue, String, u32)> = pupils.chain(classes).collect();
    if choices.is_empty() {
        return html! {};
    }
    let named = (0..)
        .zip(&choices)
        .map(|(place, (label, ..)): (usize, _)| (place.to_string().into(), label.clone()));
    let options: Vec<_> = [("".into(), words.book_move())]
        .into_iter()
        .chain(named)
        .collect();
    let (sheet, change, id) = (
        marks.sheet.clone(),
        change.clone(),
        format!("owner-{number}"),
    );
    let on_pick = Callback::from(move |picked: String| {
        if let Some((_, name, class)) = picked
            .parse()
            .ok()
            .and_then(|place: usize| choices.get(place))
        {
            change.emit(Change::Move(sheet.clone(), name.clone(), *class));
        }
    });
    html! {
        <>
            <label class="spoken" for={id.clone()}>{ words.book_move() }</label>
            <Select {id} {options} value="" {on_pick} />
        </>
    }
}
