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
fn every_card_shows_its_country_and_names_all_its_neighbours_legibly() {
    for country in Country::all() {
        let (name, card) = (country.name(), card(country.name()));
        let own = shape_of(&card.shapes, country).unwrap();
        assert!(
            ring_of(&card, name).is_some() || area(own) > 1200.0,
            "{name}"
        );

        let labels = card.labels(|near| near.name().into());
        assert_eq!(labels.len(), country.neighbours().count(), "{name}");
        for (place, label) in labels.iter().enumerate() {
            assert!(WHOLE.holds(&label.patch()), "{name}");
            let covers = |other: &Label| other.patch().overlaps(&label.patch());
            assert!(!labels[..place].iter().any(covers), "{name}");
        }
    }
}

#[test]
fn no_neighbour_is_named_on_the_country_itself() {
    for country in Country::all() {
        let card = card(country.name());
        for label in card.labels(|near| near.name().into()) {
            let share = label.patch().share_on(&card.own_land);
            assert!(
                share < 0.3,
                "{:?} on {}: {share}",
                label.lines,
                country.name()
            );
        }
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
