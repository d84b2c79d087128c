//! A country's card. Its facts are part of the app, so they show even if its pictures don't load.

use super::{View, fact, map};
use crate::browser::page;
use crate::rules::countries::Country;
use crate::ui::markup::{El, el};
use crate::ui::names;

pub fn country_card(country: Country) -> El {
    let name = country.name();
    let other_names = names::list(&mut country.other_names().map(String::from), " or ");
    let neighbours = names::list(
        &mut country.neighbours().map(|near| near.name().into()),
        ", ",
    );
    // The browser escapes its spaces and accents.
    let article = country.wikipedia_title();

    let also =
        (!other_names.is_empty()).then(|| el("p.note").text(format!("Also called {other_names}")));
    let heading = el("div.country-name")
        .child(flag(country, format!("Flag of {name}")))
        .child(el("div").child(el("h2").text(name)).maybe(also));
    let capital_note = country
        .capital_note()
        .map(|note| el("span.note").text(format!(" ({note})")));
    let facts = el("dl.facts")
        .child(fact(
            "Capital",
            el("dd").text(country.capital()).maybe(capital_note),
        ))
        .child(fact("Region", el("dd").text(country.region())))
        .child(fact(
            "People",
            el("dd").text(population(country.population())),
        ))
        .child(fact(
            if country.has_land_border() {
                "Borders"
            } else {
                "Nearest"
            },
            el("dd").text(neighbours),
        ));
    let wikipedia = el("a")
        .attr("href", format!("https://en.wikipedia.org/wiki/{article}"))
        .attr("target", "_blank")
        .attr("rel", "noreferrer")
        .text(format!("{name} on Wikipedia"));

    el("article.card.country")
        .test_id("country-card")
        .child(heading)
        .child(map(
            View::Around(country),
            format!("{name} on the map, among its neighbours"),
        ))
        .child(facts)
        .child(wikipedia)
}

pub fn flag(country: Country, alt: String) -> El {
    let file = format!("flags/{}.svg", country.code().as_str().to_ascii_lowercase());
    el("img.flag")
        .attr("src", page::asset(&file))
        .attr("alt", alt)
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
