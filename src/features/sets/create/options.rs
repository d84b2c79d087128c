//! A set's title and options.

use yew::prelude::*;

use super::reducer::Edit;
use crate::rules::hangman::Chances;
use crate::rules::list::Draft;
use crate::rules::sets::Activity;
use crate::widgets::words::use_words;
use crate::widgets::{Select, chips, radios, typed_text};

#[derive(Properties, PartialEq)]
pub struct SetOptionsProps {
    pub draft: Draft,
    pub edit: Callback<Edit>,
}

#[component]
pub fn SetOptions(SetOptionsProps { draft, edit }: &SetOptionsProps) -> Html {
    let words = use_words();
    let count = |chances: Chances| words.digits(chances.count());
    let picture = |drawing| words.drawing_name(drawing);
    let orders =
        [false, true].map(|is_shuffled| (is_shuffled, words.create_order_name(is_shuffled)));
    let accents = [true, false].map(|count| (count, words.create_accents_name(count)));
    let activities = Activity::ALL.map(|it| (it.key().into(), words.activity_name(it)));
    let on_activity =
        edit.reform(|key: String| Edit::Activity(key.parse().unwrap_or(Activity::Hangman)));
    let on_title = use_callback(edit.clone(), |event: InputEvent, edit| {
        let title = typed_text(&event);
        // Typing over the whole title begins another, as leaving the field and coming back does.
        if !event.is_composing() && event.data().as_ref() == Some(&title) {
            edit.emit(Edit::TitleDone);
        }
        edit.emit(Edit::Title(title));
    });
    html! {
        <div class="card">
            <label class="field">
                { words.create_title() }
                <input type="text" id="title" data-testid="title" autocomplete="off"
                    value={draft.title.clone()}
                    oninput={on_title} onblur={edit.reform(|_| Edit::TitleDone)} />
            </label>
            <div class="field">
                <label for="activity">{ words.create_activity() }</label>
                <Select id="activity" options={Vec::from(activities)} value={draft.activity.key()}
                    described_by="activity-note" on_pick={on_activity} />
                <span id="activity-note" class="note">{ words.create_activity_note(draft.activity) }</span>
            </div>
            if draft.activity == Activity::Hangman {
                { radios(words.chances(), draft.chances, count, &edit.reform(Edit::Chances)) }
                { radios(words.create_drawing(), draft.drawing, picture, &edit.reform(Edit::Drawing)) }
                { chips(words.create_order(), orders, draft.is_shuffled, &edit.reform(Edit::Shuffled)) }
            } else {
                { chips(words.create_accents(), accents, draft.accents_count, &edit.reform(Edit::AccentsCount)) }
            }
        </div>
    }
}
