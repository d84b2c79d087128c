//! The countries as a list: by continent, or those that a search finds.

use yew::prelude::*;

use super::layer::Layer;
use super::search::find;
use crate::rules::countries::{Continent, Country};
use crate::rules::hangman::Standing;
use crate::rules::sorting;
use crate::widgets::place::use_place_state;
use crate::widgets::words::use_words;
use crate::widgets::{Details, Progress, code_of, flag, typed_text};

/// The most results shown. Each has a flag to fetch, and one letter matches nearly every country.
const MOST_FOUND: usize = 20;

#[derive(Properties, PartialEq)]
pub struct ListProps {
    pub layer: Layer,
    pub on_open: Callback<Country>,
}

#[component]
pub fn List(ListProps { layer, on_open }: &ListProps) -> Html {
    let (words, typed) = (use_words(), use_place_state("search", String::new));
    let is_searching = !typed.trim().is_empty();
    let mut found = find(&typed, &words.lexicon());
    let count = found.len();
    found.truncate(MOST_FOUND);

    let oninput = use_callback(typed.setter(), |event, typed| typed.set(typed_text(&event)));
    let onkeydown = use_callback(
        (found.first().copied(), on_open.clone()),
        |press: KeyboardEvent, (first, on_open)| {
            if let Some(first) = first.filter(|_| press.key() == "Enter") {
                // Otherwise the same key press would go on to close the card.
                press.prevent_default();
                on_open.emit(first);
            }
        },
    );
    html! {
        <div class="stack gazetteer">
            <input type="search" id="atlas-search" data-testid="atlas-search" value={(*typed).clone()}
                aria-label={words.atlas_search()} placeholder={words.atlas_search()} maxlength="100"
                autocomplete="off" autocorrect="off" spellcheck="false" {oninput} {onkeydown} />
            <p class="note" role="status">
                if count > MOST_FOUND {
                    { words.atlas_found_more(count, MOST_FOUND) }
                } else if is_searching {
                    { words.atlas_found(count) }
                }
            </p>
            if !is_searching {
                for continent in Continent::ALL {
                    <ContinentList {continent} layer={layer.clone()} {on_open} />
                }
            } else if count > 0 {
                <div class="card"><Rows countries={found} layer={layer.clone()} {on_open} /></div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ContinentListProps {
    continent: Continent,
    layer: Layer,
    on_open: Callback<Country>,
}

/// A continent's flags are not fetched until its list is opened.
#[component]
fn ContinentList(
    &ContinentListProps {
        continent,
        ref layer,
        ref on_open,
    }: &ContinentListProps,
) -> Html {
    let (words, is_open) = (use_words(), use_place_state(continent.into(), || false));
    let on_toggle = use_callback(is_open.setter(), |wanted, is_open| is_open.set(wanted));
    let mut countries: Vec<_> = Country::all()
        .filter(|country| country.continent() == continent)
        .collect();
    if *is_open {
        let (order, lexicon) = (words.order(), words.lexicon());
        sorting::sort_by(&mut countries, |&one, &other| {
            order(lexicon.name(one), lexicon.name(other))
        });
    }
    let count = |standing| {
        countries
            .iter()
            .filter(|&&country| layer.standing(country) == standing)
            .count()
    };
    let known = count(Standing::Known);
    let summary = html! {
        <>
            <b>{ words.continent_name(continent) }</b>
            <span>{ " " }{ words.atlas_continent(known, countries.len(), count(Standing::Seen)) }</span>
            <Progress value={known as u32} most={countries.len() as u32} />
        </>
    };
    html! {
        <Details class="card continent" {summary} starts_open={*is_open} {on_toggle}>
            if *is_open {
                <Rows countries={countries.clone()} layer={layer.clone()} {on_open} />
            }
        </Details>
    }
}

#[derive(Properties, PartialEq)]
struct RowsProps {
    countries: Vec<Country>,
    layer: Layer,
    on_open: Callback<Country>,
}

#[component]
fn Rows(
    RowsProps {
        countries,
        layer,
        on_open,
    }: &RowsProps,
) -> Html {
    let words = use_words();
    html! {
        <ul class="countries">
            for &country in countries {
                <li key={country.index()} class={layer.class(country)}>
                    <button type="button" data-country={code_of(country)}
                        onclick={on_open.reform(move |_| country)}>
                        { flag(country, "".into()) }
                        <span>{ words.country_name(country) }</span>
                        if layer.standing(country) != Standing::Unseen {
                            <small>
                                { " " }{ words.atlas_standing(layer.standing(country) == Standing::Known) }
                            </small>
                        }
                    </button>
                </li>
            }
        </ul>
    }
}
