use super::*;

const POINTERS: [Pointer; 2] = [Pointer::Finger, Pointer::Fine];

/// As many times closer than the whole world as a phone's map goes.
const CLOSEST: f32 = 80.0;

fn in_the_world(longitude: f32, latitude: f32) -> Point {
    point(Place::in_degrees(longitude, latitude).in_the_world())
}

/// Whether a lesson that asks for this country would take the tap as right.
fn finds(tap: Tap, country: Country) -> bool {
    matches!(tap, Tap::On(hit, under) if hit == country || under == Some(country))
}

#[test]
fn a_tap_anywhere_on_a_printed_name_opens_its_country_at_every_zoom_in_every_language() {
    for (lexicon, step) in Lexicon::all().zip(0_u8..) {
        // Each language is tried at other zooms, from the whole world to the closest.
        for zoom in [1.0, 3.0, 9.0, 27.0].map(|zoom| zoom * 1.13_f32.powi(step.into())) {
            let camera = view_at((0.0, 0.0), zoom);
            let names = WORLD.labels(camera.scale(), |country| lexicon.name(country).into());
            for name in &names {
                let ((x, y), half) = (name.centre, name.patch().half);
                for (side, pointer) in [-0.95, 0.95].into_iter().zip(POINTERS) {
                    let corner = camera.to_screen((x + side * half.0, y + side * half.1));
                    let tap = WORLD.tap(camera, corner, pointer, &names);
                    let is_right = matches!(tap, Tap::On(hit, _) if hit == name.country);
                    assert!(is_right, "{:?} at {zoom}: {tap:?}", name.lines);
                }
            }
        }
    }
}

#[test]
fn a_tap_on_any_capital_finds_its_country() {
    assert_eq!(WORLD.capitals.len(), Country::COUNT);
    for &(country, capital) in &WORLD.capitals {
        let camera = view_at(point(capital), CLOSEST);
        for pointer in POINTERS {
            let tap = tap_on(camera, camera.to_screen(point(capital)), pointer);
            assert!(finds(tap, country), "{}: {tap:?}", country.name());
        }
    }
}

#[test]
fn every_speck_is_a_target() {
    let camera = view_at((0.0, 0.0), CLOSEST);
    for &(country, speck) in &WORLD.specks {
        let tap = WORLD.tap(camera, camera.to_screen(point(speck)), Pointer::Finger, &[]);
        assert!(finds(tap, country), "{} at {speck:?}", country.name());
    }
}

#[test]
fn no_piece_of_any_country_is_the_sea() {
    let camera = view_at((0.0, 0.0), 20.0);
    for land in WORLD.lands.iter().filter(|land| land.country.is_some()) {
        for corner in land.rings.iter().map(|ring| point(ring[0])) {
            let tap = WORLD.tap(camera, camera.to_screen(corner), Pointer::Fine, &[]);
            assert_ne!(tap, Tap::Sea, "{:?} at {corner:?}", land.country);
        }
    }
}

/// From general knowledge, so that they check the sources.
const OUTLYING: [(&str, &str, f32, f32); 23] = [
    ("Tarawa", "Kiribati", 173.0, 1.35),
    ("Kiritimati", "Kiribati", -157.4, 1.9),
    ("Kanton", "Kiribati", -171.7, -2.8),
    ("Nanumea", "Tuvalu", 176.1, -5.7),
    ("Funafuti", "Tuvalu", 179.2, -8.5),
    ("Addu", "Maldives", 73.1, -0.6),
    ("Enewetak", "Marshall Islands", 162.3, 11.35),
    ("Yap", "Micronesia", 138.1, 9.5),
    ("Kapingamarangi", "Micronesia", 154.8, 1.05),
    ("Praslin", "Seychelles", 55.7, -4.3),
    ("Niuatoputapu", "Tonga", -173.8, -15.95),
    ("Bimini", "Bahamas", -79.3, 25.7),
    ("Rotuma", "Fiji", 177.05, -12.5),
    ("Rodrigues", "Mauritius", 63.4, -19.7),
    ("Réunion", "France", 55.5, -21.1),
    ("Flores", "Portugal", -31.2, 39.45),
    ("El Hierro", "Spain", -18.0, 27.75),
    ("San Cristóbal", "Ecuador", -89.5, -0.85),
    ("Kauai", "United States", -159.5, 22.05),
    ("Easter Island", "Chile", -109.35, -27.1),
    ("Lampedusa", "Italy", 12.6, 35.5),
    ("Kavaratti", "India", 72.65, 10.55),
    ("Chichijima", "Japan", 142.2, 27.1),
];

#[test]
fn a_finger_that_is_8_px_off_an_outlying_island_opens_its_country() {
    for (island, country, longitude, latitude) in OUTLYING {
        let place = in_the_world(longitude, latitude);
        let camera = view_at(place, 30.0);
        let (x, y) = camera.to_screen(place);
        for aim in [(x - 8.0, y), (x + 8.0, y), (x, y - 8.0), (x, y + 8.0)] {
            let tap = tap_on(camera, aim, Pointer::Finger);
            assert_eq!(tap, Tap::On(named(country), None), "{island}");
        }
    }
}

#[test]
fn a_tap_on_the_whole_world_keeps_an_outlying_island_in_view() {
    let world = Camera::on(None, PHONE);
    for (island, _, longitude, latitude) in OUTLYING {
        let place = in_the_world(longitude, latitude);
        let closer = match WORLD.tap(world, world.to_screen(place), Pointer::Finger, &[]) {
            Tap::Continent(continent) => Camera::on(Some(continent), PHONE),
            Tap::Closer(camera) => camera,
            tap => panic!("{island}: {tap:?}"),
        };
        let (x, y) = closer.to_screen(place);
        let shows = (0.0..PHONE.0).contains(&x) && (0.0..PHONE.1).contains(&y);
        assert!(shows, "{island}");
    }
}
