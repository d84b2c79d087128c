use super::super::card::{WHOLE, is_on_card};
use super::*;

fn card(name: &str) -> Card {
    MAP.around(named(name)).unwrap()
}

fn ring_of(card: &Card, name: &str) -> Option<Pixel> {
    let (_, spot) = card.rings.iter().find(|ring| ring.0 == named(name))?;
    Some(*spot)
}

#[test]
fn every_card_shows_its_country() {
    for country in Country::all() {
        let (name, card) = (country.name(), card(country.name()));
        let own = shape_of(&card.shapes, country).unwrap();
        assert!(
            ring_of(&card, name).is_some() || area(own) > 1200.0,
            "{name}"
        );
    }
}

#[test]
fn every_capital_is_on_its_countrys_land_in_view_and_clear_of_the_globe() {
    for country in Country::all() {
        let (name, card) = (country.name(), card(country.name()));
        let land = rings(&shape_of(&card.shapes, country).unwrap().path);
        let capital = point(card.capital);
        let is_on_land = rings::cover(&land, capital) || rings::distance_to(&land, capital) < 5.0;
        assert!(is_on_land && is_on_card(card.capital, -20.0), "{name}");
        let from_globe = distance(capital, point(card.globe.centre));
        assert!(from_globe > GLOBE_RADIUS as f32 + 20.0, "{name}");
    }
}

/// The share of a name's middle line that runs over a land.
fn share_over(label: &Label, land: &[Vec<Pixel>]) -> f32 {
    let ((x, y), half) = (label.centre, label.patch().half.0);
    let common = |(from, to): (f32, f32)| (to.min(x + half) - from.max(x - half)).max(0.0);
    rings::stretches(land, y).map(common).sum::<f32>() / (2.0 * half)
}

#[test]
fn in_every_language_a_name_is_on_its_own_land_or_beside_its_ring_and_covers_nothing() {
    let lexicons: Vec<_> = Lexicon::all().collect();
    let (mut printed, mut all) = (0, 0);
    for country in Country::all() {
        let card = card(country.name());
        let land_of = |country| rings(&shape_of(&card.shapes, country).unwrap().path);
        for lexicon in &lexicons {
            let labels = card.labels(|near| lexicon.name(near).into());
            (printed, all) = (printed + labels.len(), all + country.neighbours().count());
            for (place, label) in labels.iter().enumerate() {
                let what = format!("{:?} on the card of {}", label.lines, country.name());
                let away = |pixel| distance(label.edge_towards(point(pixel)), point(pixel));
                let is_at_home = match ring_of(&card, label.country.name()) {
                    Some(ring) => away(ring) < 20.0,
                    None => rings::cover(&land_of(label.country), label.centre),
                };
                assert!(is_at_home && WHOLE.holds(&label.patch()), "{what}");
                assert!(share_over(label, &land_of(country)) < 0.5, "{what}");
                assert!(away(card.capital) > 16.0, "{what}");
                let covers = |other: &Label| other.patch().overlaps(&label.patch());
                assert!(!labels[..place].iter().any(covers), "{what}");
            }
        }
    }
    assert!(printed * 5 > all * 4, "only {printed} of {all} are named");
}

#[test]
fn a_name_is_left_off_rather_than_put_on_a_far_island_on_another_country_or_among_several_rings() {
    for (country, neighbour) in [
        ("Spain", "Portugal"),
        ("Russia", "Norway"),
        ("Russia", "Estonia"),
        ("Russia", "Azerbaijan"),
        ("India", "Bhutan"),
    ] {
        let card = card(country);
        let mainland = &rings(&shape_of(&card.shapes, named(neighbour)).unwrap().path)[..1];
        let labels = card.labels(|near| near.name().into());
        let mut its_name = labels.iter().filter(|it| it.country == named(neighbour));
        assert!(
            its_name.all(|it| rings::cover(mainland, it.centre)),
            "{neighbour}"
        );
    }
}

#[test]
fn every_globe_has_land_and_a_pin_on_its_face() {
    for country in Country::all() {
        let Globe { centre, land, pin } = card(country.name()).globe;
        let from_centre = |pixel| distance(point(centre), point(pixel)) / GLOBE_RADIUS as f32;
        assert!(from_centre(pin) < 0.7, "{}", country.name());
        let coasts = rings(&land).concat();
        assert!(coasts.iter().all(|&pixel| from_centre(pixel) < 1.02));
        assert!(
            coasts
                .iter()
                .filter(|&&pixel| from_centre(pixel) < 0.9)
                .count()
                > 100
        );
    }
}

#[test]
fn a_card_leaves_out_what_is_far_away() {
    for far in ["New Zealand", "Brazil", "Poland"] {
        assert_eq!(
            shape_of(&card("Portugal").shapes, named(far)),
            None,
            "{far}"
        );
    }
}

#[test]
fn the_date_line_cuts_no_card() {
    for name in ["Fiji", "Russia", "New Zealand"] {
        let rings = rings(&shape_of(&card(name).shapes, named(name)).unwrap().path);
        let main = rings[..2].concat();
        assert!(main.iter().all(|&pixel| is_on_card(pixel, 0.0)), "{name}");
    }
    let x_of = |name| ring_of(&card("Samoa"), name).unwrap().0;
    assert!(x_of("Tuvalu") < x_of("Samoa"));
}

#[test]
fn only_what_is_too_small_to_see_is_ringed() {
    assert!(ring_of(&card("Vatican"), "Vatican").is_some());
    assert!(ring_of(&card("Italy"), "San Marino").is_some());
    assert!(ring_of(&card("Fiji"), "Fiji").is_some());
    assert_eq!(ring_of(&card("Vatican"), "Italy"), None);
}
