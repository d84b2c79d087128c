//! The fields of a draft.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::reducer::Edit;
use crate::browser;
use crate::rules::countries::{Continent, Country};
use crate::rules::hangman::Chances;
use crate::rules::words::MAX_WORDS;
use crate::store::Draft;
use crate::ui::widgets::{radios, typed_text};
use crate::ui::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub draft: Draft,
    /// What was understood, to stand under the words.
    pub status: AttrValue,
    pub problems: Vec<AttrValue>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn Form(
    FormProps {
        draft,
        status,
        problems,
        edit,
    }: &FormProps,
) -> Html {
    let words = use_words();
    let on_words = edit.reform(|event: InputEvent| {
        Edit::Words(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let count = |chances: Chances| words.digits(chances.count());
    let picture = |drawing| words.drawing_name(drawing);
    html! {
        <div class="card">
            <p>{ words.create_intro() }</p>
            <label class="field">
                { words.create_words() }
                <textarea data-testid="words" rows="8" spellcheck="false" autocapitalize="off"
                    placeholder={words.create_example()} value={draft.words.clone()}
                    oninput={on_words} />
                <span class="note">{ words.create_how(MAX_WORDS) }</span>
            </label>
            <div role="status" data-testid="feedback">
                <p>{ status }</p>
                <ul class="problems">
                    for problem in problems {
                        <li>{ problem }</li>
                    }
                </ul>
            </div>
            <fieldset class="row">
                <legend>{ words.create_add_continent() }</legend>
                { for Continent::ALL.map(|continent| add_continent(continent, edit, &words)) }
            </fieldset>
            <label class="field">
                { words.create_title() }
                <input type="text" id="title" data-testid="title" autocomplete="off"
                    value={draft.title.clone()}
                    oninput={edit.reform(|event| Edit::Title(typed_text(&event)))} />
            </label>
            { radios(words.chances(), draft.chances, count, &edit.reform(Edit::Chances)) }
            { radios(words.create_drawing(), draft.drawing, picture, &edit.reform(Edit::Drawing)) }
        </div>
    }
}

fn add_continent(continent: Continent, edit: &Callback<Edit>, words: &Words) -> Html {
    let (name, words) = (words.continent_name(continent), words.clone());
    let onclick = edit.reform(move |_| {
        let countries = Country::all().filter(|country| country.continent() == continent);
        Edit::Add {
            title: words.continent_name(continent).to_string(),
            names: countries
                .map(|country| words.country_name(country).to_string())
                .collect(),
            seed: browser::seed(),
        }
    });
    html! { <button class="button small" type="button" data-testid="add-continent" {onclick}>{ name }</button> }
}
