use std::sync::LazyLock;

use super::*;
use crate::rules::rng::Rng;

const TEXT: &str = include_str!("../../../assets/map.txt");
static MAP: LazyLock<Map> = LazyLock::new(|| Map::parse(TEXT).unwrap());

/// A triangle of Italy.
const SMALL: &str = "Parlour map 1.\narc 480 1680 40 0 0 40 -40 -40\n\
                     country IT 500 1700 240 30\nring -1\nend";

fn named(name: &str) -> Country {
    Country::from_name(name).unwrap()
}

fn shape_of(shapes: &[Shape], country: Country) -> Option<&Shape> {
    shapes.iter().find(|shape| shape.country == Some(country))
}

/// The rings of a path, read back as a browser would.
fn rings(path: &str) -> Vec<Vec<Pixel>> {
    let read = |ring: &str| {
        let numbers = ring.trim_end_matches("h1v1h-1").split(['M', 'l', ' ']);
        let numbers: Vec<i32> = numbers.skip(1).map(|word| word.parse().unwrap()).collect();
        let walk = |at: &mut Pixel, step: &[i32]| {
            *at = (at.0 + step[0], at.1 + step[1]);
            Some(*at)
        };
        numbers.chunks(2).scan((0, 0), walk).collect()
    };
    path.split_terminator('z').map(read).collect()
}

fn area(shape: &Shape) -> f64 {
    let rings = rings(&shape.path);
    let edges = rings.iter().flat_map(|ring| ring.windows(2));
    let twice: i32 = edges.map(|e| (e[1].0 - e[0].0) * (e[1].1 + e[0].1)).sum();
    f64::from(twice.abs()) / 2.0
}

fn covers(shape: &Shape, (x, y): Pixel) -> bool {
    let rings = rings(&shape.path);
    let edges = rings.iter().flat_map(|ring| ring.windows(2));
    let crossings = edges.filter(|e| (e[0].1 > y) != (e[1].1 > y) && e[0].0 > x);
    crossings.count() % 2 == 1
}

fn owner_at(longitude: f32, latitude: f32) -> Option<Option<&'static str>> {
    let place = Place {
        longitude: longitude * DEGREE,
        latitude: latitude * DEGREE,
    };
    let pixel = projection::equal_earth(&[place])[0];
    let shape = MAP.world().into_iter().find(|shape| covers(shape, pixel))?;
    Some(shape.country.map(Country::name))
}

#[test]
fn every_country_can_be_seen_on_the_world_map() {
    let world = MAP.world();
    assert_eq!(world.len(), Country::COUNT + 1);
    for country in Country::all() {
        let shape = shape_of(&world, country).unwrap();
        assert!(!shape.path.is_empty());
        assert!(
            shape.marker.is_some() || area(shape) > 25.0,
            "{}",
            country.name()
        );
    }
}

#[test]
fn the_world_fits_its_view_box_and_no_line_crosses_it() {
    let mut all = rings(&world_outline());
    for shape in MAP.world() {
        for ring in rings(&shape.path) {
            assert!(ring.windows(2).all(|e| (e[1].0 - e[0].0).abs() < 100));
            all.push(ring);
        }
        all.push(Vec::from_iter(shape.marker));
    }
    for (x, y) in all.concat() {
        assert!((0..=2000).contains(&x) && (0..=890).contains(&y), "{x} {y}");
    }
}

#[test]
fn equal_areas_look_equal_at_any_latitude() {
    let world = MAP.world();
    let drawn = |name| area(shape_of(&world, named(name)).unwrap());
    // 17.1 and 8.5 million square kilometres.
    let ratio = drawn("Russia") / drawn("Brazil");
    assert!((1.95..2.05).contains(&ratio), "{ratio}");
}

#[test]
fn the_borders_are_those_the_docs_describe() {
    assert_eq!(owner_at(34.2, 45.3), Some(Some("Ukraine")), "Crimea");
    assert_eq!(owner_at(46.0, 9.7), Some(Some("Somalia")), "Somaliland");
    assert_eq!(owner_at(28.3, -29.5), Some(Some("Lesotho")));
    assert_eq!(owner_at(-53.0, 4.0), Some(Some("France")), "French Guiana");
    assert_eq!(owner_at(-42.0, 72.0), Some(None), "Greenland");
    assert_eq!(owner_at(-14.0, 24.5), Some(None), "Western Sahara");
    assert_eq!(owner_at(-30.0, 30.0), None, "the Atlantic");
}

#[test]
fn every_card_shows_its_country_and_all_its_neighbours() {
    for country in Country::all() {
        let name = country.name();
        let card = MAP.around(country);
        let own = shape_of(&card, country).unwrap();
        assert!(
            own.marker == Some((500, 250)) || area(own) > 550.0,
            "{name}"
        );
        for neighbour in country.neighbours() {
            let outline = rings(&shape_of(&card, neighbour).unwrap().path).concat();
            assert!(outline.iter().any(|&pixel| is_on_card(pixel, 0)), "{name}");
        }
    }
}

#[test]
fn a_card_leaves_out_what_is_far_away() {
    let card = MAP.around(named("Portugal"));
    for far in ["New Zealand", "Brazil", "Poland"] {
        assert_eq!(shape_of(&card, named(far)), None, "{far}");
    }
}

#[test]
fn the_date_line_cuts_no_card() {
    for name in ["Fiji", "Russia", "New Zealand"] {
        let card = MAP.around(named(name));
        let rings = rings(&shape_of(&card, named(name)).unwrap().path);
        assert!(
            rings[..2]
                .concat()
                .iter()
                .all(|&pixel| is_on_card(pixel, 0)),
            "{name}"
        );
    }
    let card = MAP.around(named("Tuvalu"));
    let x_of = |name| shape_of(&card, named(name)).unwrap().marker.unwrap().0;
    assert!(x_of("Nauru") < x_of("Tuvalu") && x_of("Tuvalu") < x_of("Samoa"));
}

#[test]
fn only_what_is_too_small_to_see_has_a_marker() {
    let is_marked =
        |shapes: &[Shape], name| shape_of(shapes, named(name)).unwrap().marker.is_some();
    let card = MAP.around(named("Vatican"));
    assert!(is_marked(&card, "Vatican") && !is_marked(&card, "Italy"));
    assert!(is_marked(&MAP.world(), "Jamaica"));
    assert!(!is_marked(&MAP.around(named("Jamaica")), "Jamaica"));
}

#[test]
fn a_cut_off_file_or_an_error_page_is_no_map() {
    for length in 0..SMALL.len() {
        assert!(Map::parse(&SMALL[..length]).is_none(), "{length}");
    }
    assert!(Map::parse(&TEXT[..TEXT.len() / 2]).is_none());
    assert!(Map::parse("<!doctype html>\n<title>Not found</title>\nend").is_none());
}

#[test]
fn windows_line_endings_make_the_same_map() {
    assert!(Map::parse(&SMALL.replace('\n', "\r\n")).unwrap() == Map::parse(SMALL).unwrap());
}

#[test]
fn a_country_missing_from_the_map_has_an_empty_card() {
    assert_eq!(Map::parse(SMALL).unwrap().around(named("Peru")), []);
}

#[test]
fn a_damaged_map_is_refused_or_drawn_without_a_panic() {
    let junk = ["0", "-1", "2147483647", "-2147483648", "", "é", "\nring"];
    let mut rng = Rng::new(7);
    let mut drawn = 0;
    for _ in 0..2000 {
        let mut words: Vec<&str> = SMALL.split(' ').collect();
        for _ in 0..2 {
            let at = rng.below(words.len());
            words[at] = rng.pick(&junk).unwrap();
        }
        if let Some(map) = Map::parse(&words.join(" ")) {
            drawn += map.world().len() + map.around(named("Italy")).len();
        }
    }
    assert!(drawn > 100, "{drawn}");
}
