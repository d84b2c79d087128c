use super::super::projection::WORLD_SIZE;
use super::*;
use crate::rules::countries::Continent;

fn owner_at(longitude: f32, latitude: f32) -> Tap {
    let place = point(Place::in_degrees(longitude, latitude).in_the_world());
    let camera = view_at(place, 40.0);
    tap_on(camera, camera.middle(), Pointer::Fine)
}

#[test]
fn every_country_can_be_seen_on_the_world_map() {
    let shapes: Vec<_> = WORLD.shapes().collect();
    let markers: Vec<_> = WORLD.markers(Camera::on(None, PHONE).scale()).collect();
    assert_eq!(shapes.len(), Country::COUNT + 1);
    for country in Country::all() {
        let is_marked = markers.iter().any(|marker| marker.country == country);
        assert!(is_marked || area(shape_of(&shapes, country).unwrap()) > 3000.0);
    }
}

#[test]
fn the_world_fits_its_view_box_and_no_line_crosses_it() {
    let mut all = rings(&world_outline());
    for ring in WORLD.shapes().flat_map(|shape| rings(&shape.path)) {
        assert!(ring.windows(2).all(|e| (e[1].0 - e[0].0).abs() < 800));
        all.push(ring);
    }
    for (x, y) in all.concat().into_iter().map(point) {
        assert!((0.0..=WORLD_SIZE.0).contains(&x) && (0.0..=WORLD_SIZE.1).contains(&y));
    }
}

#[test]
fn equal_areas_look_equal_at_any_latitude() {
    let shapes: Vec<_> = WORLD.shapes().collect();
    let drawn = |name| area(shape_of(&shapes, named(name)).unwrap());
    // 17.1 and 8.5 million square kilometres.
    let ratio = drawn("Russia") / drawn("Brazil");
    assert!((1.95..2.05).contains(&ratio), "{ratio}");
}

#[test]
fn the_borders_are_those_the_docs_describe() {
    let on = |name| Tap::On(named(name), None);
    assert_eq!(owner_at(34.2, 45.3), on("Ukraine"), "Crimea");
    assert_eq!(owner_at(46.0, 9.7), on("Somalia"), "Somaliland");
    assert_eq!(owner_at(28.3, -29.5), on("Lesotho"));
    assert_eq!(owner_at(-53.0, 4.0), on("France"), "French Guiana");
    assert_eq!(owner_at(-42.0, 72.0), Tap::NoCountry, "Greenland");
    assert_eq!(owner_at(-14.0, 24.5), Tap::NoCountry, "Western Sahara");
    assert_eq!(owner_at(-30.0, 30.0), Tap::Sea, "the Atlantic");
}

#[test]
fn a_continents_view_shows_all_its_countries() {
    for country in Country::all().filter(|&country| country != named("Russia")) {
        let camera = Camera::on(Some(country.continent()), PHONE);
        let (x, y) = camera.to_screen(WORLD.spot_of(country).unwrap());
        let shows = (4.0..PHONE.0 - 4.0).contains(&x) && (4.0..PHONE.1 - 4.0).contains(&y);
        assert!(shows, "{} at {x}, {y}", country.name());
    }
}

#[test]
fn three_taps_at_most_reach_any_country_whose_target_is_then_a_finger_wide() {
    let shapes: Vec<_> = WORLD.shapes().collect();
    let drawn = |country| area(shape_of(&shapes, country).unwrap()) as f32;
    for country in Country::all() {
        let (name, spot) = (country.name(), WORLD.spot_of(country).unwrap());
        let mut camera = Camera::on(None, PHONE);
        let taps = (1..=3).find(|_| {
            match tap_on(camera, camera.to_screen(spot), Pointer::Finger) {
                Tap::Continent(continent) => camera = Camera::on(Some(continent), PHONE),
                Tap::Closer(closer) => camera = closer,
                tap => return matches!(tap, Tap::On(hit, _) if hit == country),
            }
            false
        });
        assert!(taps.is_some(), "{name}");
        let (x, y) = camera.to_screen(spot);
        for turn in 0..8_u8 {
            let (down, across) = (f32::from(turn) * std::f32::consts::FRAC_PI_4).sin_cos();
            let edge = (x + across * 11.9, y + down * 11.9);
            let tap = tap_on(camera, edge, Pointer::Finger);
            let is_hit = matches!(tap, Tap::On(hit, _) if hit == country);
            assert!(
                is_hit || drawn(country) * camera.scale().powi(2) >= FINGER.powi(2),
                "{name}"
            );
        }
    }
}

/// What a finger opens in three taps at most, from the whole world, and the view that it ends on.
/// Once the view is closer, each tap lands `off` the country's spot by so many pixels.
fn opened_by_finger(aim: Country, off: Point) -> Option<(Country, Camera)> {
    let mut camera = Camera::on(None, PHONE);
    for _ in 0..3 {
        let (x, y) = camera.to_screen(WORLD.spot_of(aim)?);
        let is_far = camera.shows_the_world();
        let place = if is_far {
            (x, y)
        } else {
            (x + off.0, y + off.1)
        };
        match tap_on(camera, place, Pointer::Finger) {
            Tap::Continent(continent) => camera = Camera::on(Some(continent), PHONE),
            Tap::Closer(closer) => camera = closer,
            Tap::On(hit, _) => return Some((hit, camera)),
            Tap::Sea | Tap::NoCountry => {}
        }
    }
    None
}

#[test]
fn a_finger_that_is_10_px_off_opens_every_country_in_three_taps_where_it_is_drawn() {
    let shapes: Vec<_> = WORLD.shapes().collect();
    let mut faults = Vec::new();
    for country in Country::all() {
        let land = rings(&shape_of(&shapes, country).unwrap().path);
        let is_on_land = rings::cover(&land, WORLD.spot_of(country).unwrap());
        for degrees in (0..360_u16).step_by(15) {
            let (down, across) = f32::from(degrees).to_radians().sin_cos();
            let opened = opened_by_finger(country, (10.0 * across, 10.0 * down));
            let is_sound = opened.is_some_and(|(hit, camera)| {
                let mut markers = WORLD.markers(camera.scale());
                hit == country && (is_on_land || markers.any(|marker| marker.country == country))
            });
            if !is_sound {
                faults.push((country.name(), degrees));
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn no_gesture_loses_the_world_and_what_is_held_stays_under_the_finger() {
    let mut rng = Rng::new(3);
    let mut camera = Camera::on(Some(Continent::Europe), PHONE);
    let held = camera.to_world((100.0, 80.0));
    let pinched = camera.moved((100.0, 80.0), (150.0, 90.0), 1.7);
    assert!(distance(pinched.to_screen(held), (150.0, 90.0)) < 0.1);

    for _ in 0..2000 {
        let mut place = || {
            (
                rng.below(2000) as f32 - 900.0,
                rng.below(2000) as f32 - 900.0,
            )
        };
        let (from, to) = (place(), place());
        camera = camera.moved(
            from,
            to,
            rng.pick(&[0.0, 0.3, 1.0, 3.0, f32::INFINITY]).unwrap(),
        );
        let (x, y) = camera.to_world(camera.middle());
        assert!((0.0..=WORLD_SIZE.0).contains(&x) && (0.0..=WORLD_SIZE.1).contains(&y));
    }
}

#[test]
fn more_countries_are_named_from_closer_and_in_the_end_all() {
    let named_at = |scale| WORLD.labels(scale, |country| country.name().into()).len();
    assert!(named_at(0.06) < named_at(0.2));
    assert_eq!(named_at(1.6), Country::COUNT);
}

#[test]
fn a_wrong_tap_names_both_countries_however_small_or_close() {
    for country in Country::all() {
        for other in country
            .neighbours()
            .chain([named("Fiji")])
            .filter(|&other| other != country)
        {
            let camera = WORLD.view_of(&[country, other], PHONE);
            let labels =
                WORLD.labels_of(&[country, other], camera.scale(), |each| each.name().into());
            assert!(!labels[0].patch().overlaps(&labels[1].patch()));
            for (x, y) in labels.iter().map(|label| camera.to_screen(label.centre)) {
                let shows = (0.0..PHONE.0).contains(&x) && (0.0..PHONE.1).contains(&y);
                assert!(shows, "{} and {}", country.name(), other.name());
            }
        }
    }
}

#[test]
fn a_tap_in_the_middle_of_a_large_country_needs_no_closer_look() {
    let camera = Camera::on(Some(Continent::Europe), PHONE);
    for country in ["Poland", "Germany", "France", "Ukraine"].map(named) {
        let spot = camera.to_screen(WORLD.spot_of(country).unwrap());
        assert_eq!(
            tap_on(camera, spot, Pointer::Finger),
            Tap::On(country, None)
        );
    }
}

#[test]
fn a_finger_that_is_off_in_any_direction_never_picks_a_small_countrys_neighbour() {
    let small = WORLD.markers(Camera::on(Some(Continent::Europe), PHONE).scale());
    for (Marker { country, spot, .. }, turn) in
        small.flat_map(|marker| (0..8_u8).map(move |turn| (marker, turn)))
    {
        let (down, across) = (f32::from(turn) * std::f32::consts::FRAC_PI_4).sin_cos();
        let tap = |camera: Camera| {
            let (x, y) = camera.to_screen(spot);
            tap_on(
                camera,
                (x + across * 11.0, y + down * 11.0),
                Pointer::Finger,
            )
        };
        let last = match tap(Camera::on(Some(country.continent()), PHONE)) {
            Tap::Closer(camera) => tap(camera),
            first => first,
        };
        assert!(
            matches!(last, Tap::On(hit, _) if hit == country),
            "{}: {last:?}",
            country.name()
        );
    }
}
