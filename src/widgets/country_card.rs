//! A country's card. Its facts are part of the app, so they show even if its pictures don't load.

use yew::prelude::*;

use super::{CardMap, Fact, Modal, code_of, country_at, use_flag};
use crate::browser::focus;
use crate::browser::intl::Joint;
use crate::link::Route;
use crate::rules::countries::{Country, Wording, items};
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct CountryCardProps {
    pub country: Country,
    /// The `data-testid` of the country's name.
    #[prop_or_default]
    pub name_id: Option<&'static str>,
    /// Hides the card's links, which would lead out of the lesson.
    #[prop_or_default]
    pub is_in_lesson: bool,
}

/// A card within a page. Tapping a neighbour opens that country's card in a dialog.
#[component]
pub fn CountryCard(
    &CountryCardProps {
        country,
        name_id,
        is_in_lesson,
    }: &CountryCardProps,
) -> Html {
    let neighbour = use_state(|| None);
    let on_change = use_callback(neighbour.setter(), |chosen, neighbour| {
        neighbour.set(chosen)
    });
    html! {
        <>
            <Face key={country.index()} {country} {name_id} {is_in_lesson} on_open={on_change.reform(Some)} />
            if neighbour.is_some() {
                <CardDialog country={*neighbour} {is_in_lesson} {on_change} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct CardDialogProps {
    pub country: Option<Country>,
    /// Called with the neighbour to show next, or with `None` to close.
    pub on_change: Callback<Option<Country>>,
    #[prop_or_default]
    pub is_in_lesson: bool,
}

/// A card in a dialog. Tapping a neighbour replaces it with that country's card.
#[component]
pub fn CardDialog(
    &CardDialogProps {
        country,
        ref on_change,
        is_in_lesson,
    }: &CardDialogProps,
) -> Html {
    let (words, close) = (use_words(), use_node_ref());
    // The pressed button disappears with the old card, so the focus needs a new place.
    use_effect_with((country, close.clone()), |(_, close)| {
        focus::rescue_in_panel(close)
    });
    html! {
        <Modal class="card-dialog" is_open={country.is_some()} on_close={on_change.reform(|()| None)}
            label={country.map(|country| words.country_name(country)).unwrap_or_default()}>
            <button ref={close} class="button" type="button" data-closes="">{ words.close() }</button>
            <div aria-live="polite">
                if let Some(country) = country {
                    <Face key={country.index()} {country} name_id={None} {is_in_lesson}
                        on_open={on_change.reform(Some)} />
                }
            </div>
        </Modal>
    }
}

#[derive(Properties, PartialEq)]
struct FaceProps {
    country: Country,
    name_id: Option<&'static str>,
    is_in_lesson: bool,
    on_open: Callback<Country>,
}

#[component]
fn Face(
    &FaceProps {
        country,
        name_id,
        is_in_lesson,
        ref on_open,
    }: &FaceProps,
) -> Html {
    let words = use_words();
    let name = &words.country_name(country);
    let in_sentence = &words.country_with_article(country);
    let flag = use_flag(country, words.card_flag(in_sentence));
    // The browser escapes the spaces and accents in the article's title.
    let article = words.country(country, Wording::Wikipedia);
    let article = if article.is_empty() { name } else { &article };
    // One listener serves the map and the list: both mark their countries in the same way.
    let onclick = use_callback(
        (country, on_open.clone()),
        |click: MouseEvent, (country, on_open)| {
            if let Some(other) = country_at(&click).filter(|other| other != country) {
                on_open.emit(other);
            }
        },
    );

    html! {
        <article class="card country" data-testid="country-card" {onclick}>
            <div class="country-name">
                { flag.picture }
                <div>
                    <h2 data-testid={name_id} translate={name_id.map(|_| "no")}>{ name }</h2>
                    { capital(country, &words) }
                    { notes(country, &words) }
                </div>
            </div>
            <CardMap {country} label={words.card_map(in_sentence)} />
            if let Some(missing) = flag.missing {
                <div class="flag-missing">{ missing }</div>
            }
            { facts(country, &words) }
            if !is_in_lesson {
                <p class="row card-links">
                    <a data-testid="practise-country" href={Route::Learn(code_of(country)).href()}>
                        { words.card_practise() }
                    </a>
                    <a href={words.card_wikipedia_address(article)} target="_blank" rel="noreferrer">
                        { words.card_wikipedia() }
                    </a>
                </p>
            }
        </article>
    }
}

/// It stands under the name, so that an ending shows it without scrolling.
fn capital(country: Country, words: &Words) -> Html {
    html! {
        <dl class="facts">
            <Fact term={words.capital()}>{ words.country(country, Wording::Capital) }</Fact>
        </dl>
    }
}

fn notes(country: Country, words: &Words) -> Html {
    let capital_note = words.country(country, Wording::CapitalNote);
    let other_names = words.country(country, Wording::OtherNames);
    let other_names: Vec<_> = items(&other_names).collect();
    html! {
        if !capital_note.is_empty() || !other_names.is_empty() {
            <p class="note country-notes">
                if !capital_note.is_empty() {
                    <span>{ words.capital_note(&capital_note) }{ " " }</span>
                }
                if !other_names.is_empty() {
                    <span>{ words.card_also_called(&words.list(&other_names, Joint::Or)) }</span>
                }
            </p>
        }
    }
}

fn facts(country: Country, words: &Words) -> Html {
    let outer_borders = words.country(country, Wording::OuterBorders);
    let outer_borders: Vec<_> = items(&outer_borders).collect();
    html! {
        <dl class="facts">
            <Fact term={words.region()}>{ words.country(country, Wording::Region) }</Fact>
            <Fact term={words.card_people()}>
                { words.card_population(&words.rounded(country.population())) }
            </Fact>
            <Fact
                term={if country.has_land_border() { words.card_borders() } else { words.card_nearest() }}>
                <span class="neighbours">
                    for near in country.neighbours() {
                        <button type="button" data-country={code_of(near)}>
                            { words.country_name(near) }
                        </button>
                        { " " }
                    }
                </span>
                if !country.has_land_border() {
                    <span class="note">{ words.card_nearest_note() }</span>
                }
            </Fact>
            if !outer_borders.is_empty() {
                <Fact term={words.card_outer_borders()}>{ words.list(&outer_borders, Joint::Comma) }</Fact>
            }
        </dl>
    }
}
