//! A class's name, roster and term.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::table::heading;
use crate::browser::{focus, intl};
use crate::features::classes::undo::Change;
use crate::rules::markbook::{Book, Class, MAX_PUPILS};
use crate::rules::sets::{MAX_TITLE, tidy};
use crate::widgets::words::use_words;
use crate::widgets::{Details, Select, typed_text};

/// In characters. It is room for the most pupils, each with a row of a spreadsheet.
const LONGEST_ROSTER: usize = 30_000;

#[derive(Properties, PartialEq)]
pub struct ClassFormProps {
    pub class: Class,
    /// The class's book for all terms.
    pub year: Rc<Book>,
    pub on_edit: Callback<Class>,
    pub change: Callback<Change>,
}

/// Saving rereads every result, so the texts are saved on leaving a field and not at each key.
#[component]
pub fn ClassForm(
    ClassFormProps {
        class,
        year,
        on_edit,
        change,
    }: &ClassFormProps,
) -> Html {
    let (words, typed) = (
        use_words(),
        use_state_eq(|| (class.name.clone(), class.roster.clone())),
    );
    let (name, roster) = (*typed).clone();
    let edited = Class {
        name: tidy(&name),
        roster: intl::composed(&roster),
        ..class.clone()
    };
    let count = edited.pupils().len();
    let on_name = use_callback(typed.clone(), |event, typed| {
        typed.set((typed_text(&event), typed.1.clone()))
    });
    let on_roster = use_callback(typed.clone(), |event: InputEvent, typed| {
        typed.set((
            typed.0.clone(),
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        ))
    });
    let save = use_callback(
        (edited.clone(), on_edit.clone()),
        |(), (edited, on_edit)| on_edit.emit(edited.clone()),
    );
    let on_term = on_edit.reform(move |since: String| Class {
        since: since.parse().unwrap_or_default(),
        ..edited.clone()
    });

    let mut starts: Vec<_> = year
        .sets
        .iter()
        .map(|set| (set.begun(), heading(set, &words)))
        .collect();
    starts.dedup_by_key(|(begun, _)| *begun);
    let first = starts
        .iter()
        .find(|(begun, _)| *begun >= class.since)
        .map_or(0, |it| it.0);
    let starts: Vec<(AttrValue, AttrValue)> = starts
        .into_iter()
        .map(|(begun, name)| (begun.to_string().into(), name.into()))
        .collect();
    let (removed, year) = (class.clone(), year.clone());
    let remove = change.reform(move |_| {
        let marks = year.sets.iter().flat_map(|set| &set.marks);
        Change::RemoveClass(
            removed.clone(),
            marks.map(|marks| marks.sheet.clone()).collect(),
        )
    });
    // "Save" folds the form away, by making a new one.
    let saves = use_state(|| 0);
    let on_done = use_callback((save.clone(), saves.clone()), |_, (save, saves)| {
        save.emit(());
        saves.set(**saves + 1);
        focus::to_heading();
    });
    let is_new = class.id != 0 && class.name.is_empty() && class.roster.is_empty();
    html! {
        <Details key={*saves} class="card class-form" summary={html! { words.book_edit() }} starts_open={is_new && *saves == 0}>
            <div class="stack">
                <label class="field">
                    { words.book_class_name() }
                    <input type="text" id="class-name" data-testid="class-name" autocomplete="off"
                        maxlength={MAX_TITLE.to_string()} value={name} oninput={on_name} onchange={save.reform(drop)} />
                </label>
                <div class="field">
                    <label for="roster">{ words.book_roster() }</label>
                    <textarea id="roster" data-testid="roster" rows="6" spellcheck="false" aria-describedby="roster-count"
                        maxlength={LONGEST_ROSTER.to_string()} value={roster} oninput={on_roster} onchange={save.reform(drop)} />
                    <span id="roster-count" class="note">
                        { if count > MAX_PUPILS { words.book_roster_too_long(MAX_PUPILS) } else { words.class_pupils(count) } }
                    </span>
                </div>
                if starts.len() > 1 {
                    <div class="field">
                        <label for="term-start">{ words.book_term() }</label>
                        <Select id="term-start" options={starts} value={first.to_string()} on_pick={on_term} />
                    </div>
                }
                <div class="row">
                    <button class="button primary" type="button" data-testid="save-class" onclick={on_done}>
                        { words.book_save() }
                    </button>
                    <button class="quiet" type="button" data-testid="remove-class" onclick={remove}>
                        { words.book_remove_class() }
                    </button>
                </div>
            </div>
        </Details>
    }
}
