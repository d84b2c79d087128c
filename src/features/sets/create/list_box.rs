//! The box for a list, and under it what was understood.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::choices::LayoutChoices;
use super::file::FileField;
use super::notices::notices;
use super::problems::problems;
use super::reducer::Edit;
use super::table::Table;
use crate::browser;
use crate::browser::intl::Named;
use crate::link::Link;
use crate::rules::countries::{Continent, Country};
use crate::rules::list::{Draft, Reading};
use crate::rules::rng::Rng;
use crate::rules::sets::{Entry, MAX_WORDS};
use crate::widgets::words::{Words, use_words};

/// The most problems shown. With a wrong alphabet or separator, every line has one.
const MOST_PROBLEMS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct ListBoxProps {
    pub draft: Draft,
    pub reading: Rc<Reading>,
    pub has_replaced: bool,
    pub edit: Callback<Edit>,
}

#[component]
pub fn ListBox(props: &ListBoxProps) -> Html {
    let ListBoxProps {
        draft,
        reading,
        edit,
        ..
    } = props;
    let words = use_words();
    let on_words = edit.reform(|event: InputEvent| {
        Edit::Words(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let link = Link::find(&draft.words);
    let problems = problems(reading, link.as_ref(), &words);
    let status = match problems.is_empty() {
        true if reading.is_ready() => words.create_ready(reading.set.entries.len()),
        true => words.create_waiting(),
        false => words.create_fix(),
    };
    let has_table = !draft.is_blank() && link.is_none() && !reading.list.is_too_big;
    let notices = notices(&reading.list, &words);
    html! {
        <div class="card">
            <label class="field">
                { words.create_words() }
                <textarea data-testid="words" rows="6" spellcheck="false" autocapitalize="off"
                    placeholder={words.create_example()} value={draft.words.clone()}
                    oninput={on_words} />
            </label>
            <div class="reading" role="status" data-testid="feedback">
                <p class={reading.is_ready().then_some("ready")}>{ status }</p>
                <ul class="problems">
                    for problem in problems.iter().take(MOST_PROBLEMS) {
                        <li>{ problem }</li>
                    }
                    if problems.len() > MOST_PROBLEMS {
                        <li>{ words.list_more_problems(problems.len() - MOST_PROBLEMS) }</li>
                    }
                </ul>
                if link.is_none() && !notices.is_empty() {
                    <div class="caution" data-testid="list-notice">
                        for notice in notices {
                            <p>{ notice }{ " " }</p>
                        }
                    </div>
                }
            </div>
            if matches!(&link, Some(Ok(link)) if link.word_set().is_some()) {
                <button class="button" type="button" data-testid="take-link"
                    onclick={edit.reform(|_| Edit::TakeLink)}>
                    { words.link_take() }
                </button>
            }
            if reading.is_ready() && !reading.set.alphabet.is_a_to_z() {
                <p class="note">
                    { words.create_played_in(&words.name(Named::Language, reading.set.alphabet.language())) }
                </p>
            }
            if draft.is_blank() {
                <p class="note">{ words.create_how(MAX_WORDS) }</p>
            } else if has_table {
                <Table reading={reading.clone()} />
            }
            <FileField shown={draft.words.clone()} {edit} />
            if has_table {
                <LayoutChoices reading={reading.clone()} chosen={draft.choices}
                    on_choose={edit.reform(Edit::Choices)} />
            }
            if props.has_replaced {
                <p class="note" data-testid="replaced">{ words.create_replaced() }</p>
            }
            <fieldset class="row">
                <legend>{ words.create_add_continent() }</legend>
                { for Continent::ALL.map(|continent| add_continent(continent, edit, &words)) }
            </fieldset>
        </div>
    }
}

fn add_continent(continent: Continent, edit: &Callback<Edit>, words: &Words) -> Html {
    let name = words.continent_name(continent);
    let (title, lexicon) = (name.to_string(), words.lexicon());
    let onclick = edit.reform(move |_| {
        let countries = Country::all().filter(|country| country.continent() == continent);
        let entry = |country: Country| Entry {
            country: Some(country.code()),
            ..Entry::new(lexicon.name(country), "")
        };
        let mut entries: Vec<_> = countries.map(entry).collect();
        // In alphabetical order, each would give the next away.
        Rng::new(browser::seed()).shuffle(&mut entries);
        Edit::Add {
            entries,
            alphabet: lexicon.alphabet(),
            title: title.clone(),
        }
    });
    html! {
        <button class="button small" type="button" data-testid="add-continent" {onclick}>
            { name }
        </button>
    }
}
