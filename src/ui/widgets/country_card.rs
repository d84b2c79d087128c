//! A country's card. Its facts are part of the app, so they show even if its pictures don't load.

use yew::prelude::*;

use super::{Fact, MapView, View};
use crate::browser::intl::Joint;
use crate::browser::page;
use crate::rules::countries::{Country, Wording, items};
use crate::ui::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct CountryCardProps {
    pub country: Country,
    /// The name's handle for tests.
    #[prop_or_default]
    pub name_id: Option<&'static str>,
}

#[component]
pub fn CountryCard(&CountryCardProps { country, name_id }: &CountryCardProps) -> Html {
    let words = use_words();
    let name = &words.country_name(country);
    let other_names = words.country(country, Wording::OtherNames);
    let other_names: Vec<_> = items(&other_names).collect();
    // The browser escapes its spaces and accents.
    let article = words.country(country, Wording::Wikipedia);
    let article = if article.is_empty() { name } else { &article };

    html! {
        <article class="card country" data-testid="country-card">
            <div class="country-name">
                <Flag {country} alt={words.card_flag(name)} />
                <div>
                    <h2 data-testid={name_id} translate={name_id.map(|_| "no")}>{ name }</h2>
                    if !other_names.is_empty() {
                        <p class="note">
                            { words.card_also_called(&words.list(&other_names, Joint::Or)) }
                        </p>
                    }
                </div>
            </div>
            <MapView view={View::Around(country)} label={words.card_map(name)} />
            { facts(country, &words) }
            <a href={words.card_wikipedia_address(article)} target="_blank" rel="noreferrer">
                { words.card_wikipedia() }
            </a>
        </article>
    }
}

fn facts(country: Country, words: &Words) -> Html {
    let capital_note = words.country(country, Wording::CapitalNote);
    let neighbours: Vec<_> = country
        .neighbours()
        .map(|near| words.country_name(near))
        .collect();
    html! {
        <dl class="facts">
            <Fact term={words.capital()}>
                { words.country(country, Wording::Capital) }
                if !capital_note.is_empty() {
                    <span class="note">{ " " }{ words.card_capital_note(&capital_note) }</span>
                }
            </Fact>
            <Fact term={words.region()}>{ words.country(country, Wording::Region) }</Fact>
            <Fact term={words.card_people()}>
                { words.card_population(&words.rounded(country.population())) }
            </Fact>
            <Fact
                term={if country.has_land_border() { words.card_borders() } else { words.card_nearest() }}>
                { words.list(&neighbours, Joint::Comma) }
            </Fact>
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct FlagProps {
    pub country: Country,
    pub alt: AttrValue,
}

#[component]
pub fn Flag(props: &FlagProps) -> Html {
    let file = format!(
        "flags/{}.svg",
        props.country.code().as_str().to_ascii_lowercase()
    );
    html! { <img class="flag" src={page::asset(&file)} alt={&props.alt} /> }
}
