//! A country's card. Its facts are part of the app, so they show even if its pictures don't load.

use yew::prelude::*;

use super::{MapView, View, element, text};
use crate::browser::page;
use crate::rules::countries::Country;
use crate::ui::names;

pub fn country_card(country: Country) -> Html {
    let name = country.name();
    let other_names: Vec<String> = country.other_names().map(String::from).collect();
    let neighbours: Vec<String> = country
        .neighbours()
        .map(|near| near.name().into())
        .collect();
    let capital = match country.capital_note() {
        Some(note) => format!("{}. {note}.", country.capital()),
        None => country.capital().into(),
    };
    let article = String::from(js_sys::encode_uri_component(country.wikipedia_title()));

    let heading = element(
        "div",
        "",
        &[
            text("h2", "", name),
            match other_names.is_empty() {
                true => Html::default(),
                false => text(
                    "p",
                    "note",
                    &format!("Also called {}", names::list(&other_names)),
                ),
            },
        ],
    );
    let facts = element(
        "dl",
        "facts",
        &[
            fact("Capital", &capital),
            fact("Region", country.region()),
            fact("People", &population(country.population())),
            fact(
                if country.has_land_border() {
                    "Borders"
                } else {
                    "Nearest"
                },
                &names::list(&neighbours),
            ),
        ],
    );
    html! {
        <article class="card country" data-testid="country-card">
            { element("div", "country-name", &[flag(country, format!("Flag of {name}")), heading]) }
            <MapView view={View::Around(country)} label={format!("{name} on the map, among its neighbours")} />
            { facts }
            <a href={format!("https://en.wikipedia.org/wiki/{article}")} target="_blank" rel="noreferrer">
                { format!("{name} on Wikipedia") }
            </a>
        </article>
    }
}

pub fn flag(country: Country, alt: String) -> Html {
    let file = format!("flags/{}.svg", country.code().as_str().to_ascii_lowercase());
    html! { <img class="flag" src={page::asset(&file)} {alt} /> }
}

fn fact(label: &str, value: &str) -> Html {
    element("div", "", &[text("dt", "", label), text("dd", "", value)])
}

fn population(people: u32) -> String {
    let (unit, name) = match people {
        ..1_000_000 => return format!("About {}", names::number(people)),
        1_000_000..1_000_000_000 => (1_000_000, "million"),
        _ => (1_000_000_000, "billion"),
    };
    match people % unit / (unit / 10) {
        0 => format!("About {} {name}", people / unit),
        tenths => format!("About {}.{tenths} {name}", people / unit),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn populations_read_as_people_say_them() {
        assert_eq!(
            [880, 85_000, 3_100_000, 47_000_000, 1_400_000_000].map(super::population),
            [
                "About 880",
                "About 85,000",
                "About 3.1 million",
                "About 47 million",
                "About 1.4 billion"
            ]
        );
    }
}
