//! The picture for a question that asks for a name, and its description in words.

use yew::prelude::*;

use crate::browser::intl::Joint;
use crate::games::hangman::Picture;
use crate::rules::countries::{Country, Hint, Wording};
use crate::rules::learn::{Form, Plan, Question, Twins};
use crate::rules::sets::Drawing;
use crate::widgets::words::Words;
use crate::widgets::{CardMap, FlagQuestion, code_of, flag};

pub fn picture(question: &Question, plan: Plan, drawing: Drawing, words: &Words) -> Html {
    let (country, round, is_open) = (
        question.fact.country,
        question.round(),
        question.recall().is_none(),
    );
    let flag_in_words = |country| words.lexicon().flag_in_words(country).to_owned();
    match (question.form, Twins::of(country)) {
        (Form::Flag, Some((_, twin))) if !is_open => html! {
            for each in [country, twin] {
                <figure data-country={code_of(each)}>
                    { flag(each, flag_in_words(each).into()) }
                    <figcaption>{ words.country_name(each) }</figcaption>
                </figure>
            }
        },
        (Form::Flag, _) => html! { <FlagQuestion {country} alt={flag_in_words(country)} /> },
        (Form::Capital, _) => html! {
            <Picture {drawing} misses={round.misses()} chances={round.puzzle().chances.count()}
                outcome={round.outcome()} />
        },
        _ if plan.is_in_words => {
            html! { <p class="description">{ place_in_words(country, words) }</p> }
        }
        _ => {
            html! { <CardMap {country} label={place_in_words(country, words)} is_question={is_open} /> }
        }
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
