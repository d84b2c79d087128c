//! What a typed question shows: its heading, and under it a flag, a map, a clue or a word.

use yew::prelude::*;

use super::length::length_class;
use super::panel::QuestionProps;
use crate::browser::intl::Joint;
use crate::features::learn::lesson::Move;
use crate::features::learn::saved::Listens;
use crate::features::learn::voice::{Speak, Voice};
use crate::rules::countries::{Country, Hint, Wording};
use crate::rules::learn::{Form, Question, Twins};
use crate::widgets::words::Words;
use crate::widgets::{CardMap, FlagQuestion, code_of, flag, picture_clue};

/// How a word with no clue is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Dictation {
    /// The browser hasn't said yet whether it has a voice.
    Waiting,
    /// In this language.
    Spoken(&'static str),
    Shown,
    Covered,
}

impl Dictation {
    /// `None` for any other question, and once it is marked.
    pub fn of(question: &Question, voice: Voice, Listens(listens): Listens) -> Option<Self> {
        match voice {
            _ if question.form != Form::Dictation || question.marking().is_some() => None,
            Voice::Ready(language) if listens => Some(Self::Spoken(language)),
            Voice::Awaited if listens => Some(Self::Waiting),
            _ if question.is_hidden() => Some(Self::Covered),
            _ => Some(Self::Shown),
        }
    }
}

pub fn prompt(props: &QuestionProps, dictation: Option<Dictation>, words: &Words) -> AttrValue {
    let is_in_words = props.lesson.plan.is_in_words;
    match (props.question.form, dictation) {
        (Form::Tap(_) | Form::Marked(_), _) => words.ask_which_country(is_in_words),
        (Form::Flag(_), _) => words.ask_whose_flag(),
        (Form::Capital(country), _) => words.ask_capital(&words.country_with_article(country)),
        (Form::MarkedCapital(_), _) => words.ask_marked_capital(is_in_words),
        (Form::Clue, _) => words.ask_clue(),
        (Form::Dictation, Some(Dictation::Spoken(_))) => words.ask_listen(),
        (Form::Dictation, Some(Dictation::Shown)) => words.ask_look(),
        (Form::Dictation, _) => words.ask_spell(),
    }
}

/// `on_deaf` turns a spoken dictation into a shown one.
pub fn exhibit(
    props: &QuestionProps,
    dictation: Option<Dictation>,
    on_deaf: Callback<MouseEvent>,
    words: &Words,
) -> Html {
    let question = &props.question;
    let is_open = question.marking().is_none();
    let flag_in_words = |country| words.lexicon().flag_in_words(country).to_owned();
    match question.form {
        Form::Flag(country) => match Twins::of(country) {
            Some((_, twin)) if !is_open => html! {
                for each in [country, twin] {
                    <figure data-country={code_of(each)}>
                        { flag(each, flag_in_words(each).into()) }
                        <figcaption>{ words.country_name(each) }</figcaption>
                    </figure>
                }
            },
            _ => html! { <FlagQuestion {country} alt={flag_in_words(country)} /> },
        },
        Form::Capital(country) if props.lesson.plan.is_in_words => flag(country, "".into()),
        Form::Capital(country) => {
            html! { <CardMap {country} label={words.card_map(&words.country_with_article(country))} is_question={is_open} /> }
        }
        Form::Tap(country) | Form::Marked(country) | Form::MarkedCapital(country) => {
            match props.lesson.plan.is_in_words {
                true => html! { <p class="description">{ place_in_words(country, words) }</p> },
                false => {
                    html! { <CardMap {country} label={place_in_words(country, words)} is_question={is_open} /> }
                }
            }
        }
        Form::Clue => {
            let clue = question.entry().map_or("", |entry| &entry.clue);
            picture_clue(clue).unwrap_or_else(|| large_text("clue", clue, None))
        }
        Form::Dictation => dictated(props, dictation, on_deaf, words),
    }
}

fn dictated(
    props: &QuestionProps,
    dictation: Option<Dictation>,
    on_deaf: Callback<MouseEvent>,
    words: &Words,
) -> Html {
    let (word, language) = (
        props.question.answer(),
        props.question.alphabet().language(),
    );
    let is_test = props.lesson.attempt.round.is_test;
    html! {
        <div class="dictation">
            { match dictation {
                Some(Dictation::Waiting) => html! {},
                Some(Dictation::Spoken(language)) => html! {
                    <>
                        <Speak text={props.question.spoken()} {language} is_dictation=true />
                        <button class="quiet" type="button" data-testid="cannot-hear" onclick={on_deaf}>
                            { words.learn_cannot_hear() }
                        </button>
                    </>
                },
                Some(Dictation::Shown) => html! {
                    <>
                        { large_text("shown-word", word, Some(language)) }
                        <button class="button primary" type="button" data-testid="cover"
                            onclick={props.on(|| Move::Cover)}>
                            { words.learn_cover() }
                        </button>
                    </>
                },
                Some(Dictation::Covered) => html! {
                    <div class="covered">
                        if !is_test {
                            <button class="button small" type="button" data-testid="look-again"
                                onclick={props.on(|| Move::LookAgain)}>
                                { words.learn_peek() }
                            </button>
                        }
                    </div>
                },
                // A word that is to be copied stands in the marking.
                None if props.question.needs_copying() => html! {},
                None => large_text("shown-word", word, Some(language)),
            } }
        </div>
    }
}

fn large_text(id: &'static str, text: &str, lang: Option<&'static str>) -> Html {
    html! {
        <p class={classes!("large-text", length_class(text.chars().count()))} data-testid={id}
            translate="no" dir="auto" {lang}>
            { text }
        </p>
    }
}

/// Describes a country by region, neighbours and population. No two countries share all three.
fn place_in_words(country: Country, words: &Words) -> AttrValue {
    let region = if country.hints().contains(&Hint::Region) {
        words.country(country, Wording::Region)
    } else {
        words.continent_name(country.continent())
    };
    let neighbours: Vec<_> = country
        .neighbours()
        .map(|near| words.country_with_article(near))
        .collect();
    words.learn_place_in_words(
        &region,
        country.has_land_border(),
        &words.list(&neighbours, Joint::And),
        &words.rounded(country.population()),
    )
}
