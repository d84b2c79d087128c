//! The box for a list, and under it what was understood.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::choices::LayoutChoices;
use super::file::FileField;
use super::problems::{notices, problems};
use super::question::{Answers, question};
use super::reducer::Edit;
use super::table::Table;
use crate::browser::{self, focus};
use crate::link::Link;
use crate::rules::countries::{Continent, Country};
use crate::rules::list::{Draft, Reading};
use crate::rules::rng::Rng;
use crate::rules::sets::{Entry, MAX_WORDS};
use crate::widgets::AlphabetField;
use crate::widgets::words::{Words, use_words};

/// The most problems shown. With a wrong alphabet or separator, every line has one.
const MOST_PROBLEMS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct ListBoxProps {
    pub draft: Draft,
    pub reading: Rc<Reading>,
    pub has_replaced: bool,
    pub edit: Callback<Edit>,
    /// Makes several sets of a list that is too long for one.
    pub on_divide: Callback<()>,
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
    let (count, doubt) = (reading.set.entries.len(), &reading.list.doubt);
    let has_table = count > 0 && link.is_none();
    let asked = doubt.first().filter(|_| has_table);
    let is_ready = reading.is_ready() && doubt.is_empty() && problems.is_empty();
    let is_long = count > MAX_WORDS && doubt.is_empty() && problems.is_empty();
    let status = match asked {
        Some(&choice) => question(choice, &words),
        None if is_ready => words.create_ready(count),
        None if is_long => words.list_long(count, MAX_WORDS),
        None if problems.is_empty() => words.create_waiting(),
        None => words.create_fix(),
    };
    let notices = notices(&reading.list, &words);
    let (chosen, on_choose) = (draft.choices, edit.reform(Edit::Choices));
    let heading = use_node_ref();
    let answered = heading.clone();
    // The answer's button is about to go, so the line that says what came of it takes the focus.
    let on_answer = on_choose.reform(move |choices| {
        focus::move_to(&answered);
        choices
    });
    html! {
        <div class="card list">
            <label class="field">
                { words.create_words() }
                <textarea data-testid="words" rows="5" spellcheck="false" autocapitalize="off"
                    placeholder={words.create_example()} value={draft.words.clone()}
                    oninput={on_words} />
            </label>
            <div class="reading" role="status" data-testid="feedback">
                <p ref={heading} id="list-status" tabindex="-1" class={classes!(is_ready.then_some("ready"), asked.map(|_| "asking"))}>
                    { status }
                </p>
                <ul class="problems">
                    for problem in problems.iter().take(MOST_PROBLEMS) {
                        <li>{ problem }</li>
                    }
                    if problems.len() > MOST_PROBLEMS {
                        <li>{ words.list_more_problems(problems.len() - MOST_PROBLEMS) }</li>
                    }
                </ul>
                if has_table && asked.is_none() && !notices.is_empty() {
                    <div class="caution" data-testid="list-notice">
                        for notice in notices {
                            <p>{ notice }{ " " }</p>
                        }
                    </div>
                }
            </div>
            if asked.is_some() {
                <Answers draft={draft.clone()} doubt={doubt.clone()} on_choose={on_answer} />
            } else if is_long {
                <div class="row">
                    <button class="button primary" type="button" data-testid="make-sets"
                        onclick={props.on_divide.reform(drop)}>
                        { words.list_make_sets(count.div_ceil(MAX_WORDS)) }
                    </button>
                </div>
            } else if matches!(&link, Some(Ok(link)) if link.word_set().is_some()) {
                <button class="button" type="button" data-testid="take-link"
                    onclick={edit.reform(|_| Edit::TakeLink)}>
                    { words.link_take() }
                </button>
            }
            <div class="understood">
                <div class="stack">
                    if has_table {
                        <Table reading={reading.clone()} {chosen} on_choose={&on_choose} />
                    } else if draft.is_blank() {
                        <p class="note">{ words.create_how(MAX_WORDS) }</p>
                    }
                    if link.is_none() && !draft.is_blank() {
                        <LayoutChoices reading={reading.clone()} {chosen} {on_choose} />
                    }
                </div>
                <AlphabetField alphabet={reading.set.alphabet} on_pick={edit.reform(Edit::Alphabet)}
                    is_guessed={draft.alphabet.is_none() && !draft.is_blank()} />
            </div>
            <FileField shown={draft.words.clone()} {edit} />
            if props.has_replaced {
                <p class="note" data-testid="replaced">{ words.create_replaced() }</p>
            }
            if draft.is_blank() || !draft.countries.is_empty() {
                <fieldset class="row">
                    <legend>{ words.create_add_continent() }</legend>
                    { for Continent::ALL.map(|continent| add_continent(continent, edit, &words)) }
                </fieldset>
            }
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
