mod card;
mod gesture;
mod tap;
mod world;

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::*;
use crate::rules::countries::Lexicon;
use crate::rules::rng::Rng;

const TEXT: &str = include_str!("../../../../assets/map.txt");
static MAP: LazyLock<Map> = LazyLock::new(|| Map::parse(TEXT).unwrap());
static WORLD: LazyLock<World> = LazyLock::new(|| MAP.world());

/// The map's window on a screen 360 px wide.
const PHONE: (f32, f32) = (336.0, 300.0);

/// A triangle of Italy.
const SMALL: &str = "Parlour map 1.\narc 480 1680 40 0 0 40 -40 -40\n\
                     country IT 500 1700 240 30 500 1700\nring -1\ncapital 490 1690\nspeck 470 1670\nend";

fn named(name: &str) -> Country {
    Country::from_name(name).unwrap()
}

/// A phone's view of a place, so many times closer than the whole world.
fn view_at(place: Point, zoom: f32) -> Camera {
    let world = Camera::on(None, PHONE);
    world.moved(world.to_screen(place), world.middle(), zoom)
}

/// A tap on the atlas, which has its names printed on it.
fn tap_on(camera: Camera, on_screen: Point, pointer: Pointer) -> Tap {
    // Laying names out is slow, and the tests come back to the same scales.
    thread_local!(static NAMES: RefCell<HashMap<u32, Vec<Label>>> = RefCell::default());
    NAMES.with_borrow_mut(|laid_out| {
        let names = laid_out.entry(camera.scale().to_bits());
        let names = names.or_insert_with(|| WORLD.labels(camera.scale(), |it| it.name().into()));
        WORLD.tap(camera, on_screen, pointer, names)
    })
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
    let strip = |e: &[Pixel]| f64::from((e[1].0 - e[0].0) * (e[1].1 + e[0].1));
    edges.map(strip).sum::<f64>().abs() / 2.0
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
fn a_country_missing_from_the_map_has_no_card() {
    assert_eq!(Map::parse(SMALL).unwrap().around(named("Peru")), None);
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
            let (world, camera) = (map.world(), Camera::on(None, (336.0, 400.0)));
            let card = map.around(named("Italy"));
            drawn +=
                world.shapes().count() + card.map_or(0, |card| card.labels(|_| "".into()).len());
            world.tap(camera, (170.0, 150.0), Pointer::Fine, &[]);
            world.view_of(&[named("Italy")], camera.size());
        }
    }
    assert!(drawn > 100, "{drawn}");
}
