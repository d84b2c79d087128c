//! What a tap on the world map means.

use super::camera::bounds;
use super::labels::Patch;
use super::world::{Outlines, Spot};
use super::{Camera, FINGER, Label, Marker, Point, World, distance, point, rings};
use crate::rules::countries::{Continent, Country};

/// In pixels: how far a mouse may miss something small.
const FINE_REACH: f32 = 4.0;

/// In the world's units, about 5 km. The outlines are too coarse to put every capital on the right
/// side of its border, so this much round a capital or a speck is its country's, whatever is drawn.
const GROUNDS: f32 = 2.5;

/// How much closer a tap on the whole world brings land that no continent's view shows.
const OUTLYING_ZOOM: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Finger,
    /// A mouse, a pen, or the cross that keys move.
    Fine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    /// The country whose name or target it hit, and then the one whose land it is on, if that differs.
    On(Country, Option<Country>),
    /// The tap could mean several countries, so zoom in to this view.
    Closer(Camera),
    Continent(Continent),
    Sea,
    /// Land such as Greenland.
    NoCountry,
}

impl World {
    /// A tap on one of the printed `names` always means that country. For a finger, each country
    /// also has a target [`FINGER`] pixels wide around its spot. If the target overlaps another, the
    /// tap zooms in, unless it is on the land of a country that is large enough to tap. A tap in the
    /// sea means the nearest land or name within reach.
    pub fn tap(&self, camera: Camera, on_screen: Point, pointer: Pointer, names: &[Label]) -> Tap {
        let (at, scale) = (camera.to_world(on_screen), camera.scale());
        let is_finger = pointer == Pointer::Finger;
        let reach = if is_finger { FINGER / 2.0 } else { FINE_REACH };
        let land = self.land_at(at);
        let near = land.or_else(|| self.nearest(at, reach / scale, names));
        let under = near.flatten();
        let on = |country| Tap::On(country, under.filter(|&other| other != country));
        let is_tapped = |name: &&Label| name.patch().distance_to(at) == 0.0;
        if let Some(name) = names.iter().find(is_tapped) {
            return on(name.country);
        }

        let is_target = |spot: &&Spot| match pointer {
            Pointer::Finger => distance(spot.at, at) * scale <= reach,
            Pointer::Fine => {
                let marker = self
                    .markers(scale)
                    .find(|marker| marker.country == spot.country);
                let reach = |marker: Marker| if marker.has_room { FINGER / 2.0 } else { reach };
                marker.is_some_and(|marker| distance(spot.at, at) * scale <= reach(marker))
            }
        };
        let targets: Vec<_> = self.spots.iter().filter(is_target).collect();
        let hit = targets
            .iter()
            .min_by(|a, b| distance(a.at, at).total_cmp(&distance(b.at, at)));
        let is_plain =
            |spot: &&Spot| land == Some(Some(spot.country)) && spot.size * scale >= FINGER;
        let doubtful = targets.iter().filter(|spot| !is_plain(spot));
        let room = doubtful.map(|spot| spot.gap * scale).fold(FINGER, f32::min);

        let country = hit.map(|spot| spot.country).or(under);
        let continent = continent_at(at, country);
        let is_far = scale < 0.8 * Camera::on(Some(continent), camera.size()).scale();
        let closer = |zoom| Tap::Closer(camera.moved(on_screen, camera.middle(), zoom));
        let is_first_look = camera.shows_the_world() && is_finger;
        match country {
            Some(_) if is_first_look && outside(continent, at) > 0.0 => closer(OUTLYING_ZOOM),
            _ if is_first_look => Tap::Continent(continent),
            _ if room < FINGER && is_finger => closer((1.25 * FINGER / room).max(2.0)),
            Some(country) => on(country),
            None if is_far => Tap::Continent(continent),
            None if near.is_some() => Tap::NoCountry,
            None => Tap::Sea,
        }
    }

    /// `None` in the sea, and `Some(None)` on land that is no country's.
    fn land_at(&self, at: Point) -> Option<Option<Country>> {
        let places = self.capitals.iter().chain(&self.specks);
        let places = places.map(|&(country, place)| (Some(country), distance(point(place), at)));
        closest(places, GROUNDS).or_else(|| {
            let mut lands = self.outlines_near(at, 0.0);
            let land = lands.find(|land| rings::cover(&land.rings, at));
            land.map(|land| land.country)
        })
    }

    fn outlines_near(&self, at: Point, reach: f32) -> impl Iterator<Item = &Outlines> {
        let around = Patch::square(at, reach + 1.0);
        let lands = self.lands.iter();
        lands.filter(move |land| land.bounds.overlaps(&around))
    }

    /// Whose coast or name is nearest, in the terms of [`Self::land_at`].
    fn nearest(&self, at: Point, reach: f32, names: &[Label]) -> Option<Option<Country>> {
        let coasts = self.outlines_near(at, reach);
        let coasts = coasts.map(|land| (land.country, rings::distance_to(&land.rings, at)));
        let to_name = |name: &Label| (Some(name.country), name.patch().distance_to(at));
        closest(coasts.chain(names.iter().map(to_name)), reach)
    }
}

fn closest<T>(distances: impl Iterator<Item = (T, f32)>, reach: f32) -> Option<T> {
    let within = distances.filter(|each| each.1 <= reach);
    within.min_by(|a, b| a.1.total_cmp(&b.1)).map(|each| each.0)
}

/// How far a point lies outside a continent's view.
fn outside(continent: Continent, at: Point) -> f32 {
    let (from, to) = bounds(continent);
    distance(at, (at.0.clamp(from.0, to.0), at.1.clamp(from.1, to.1)))
}

/// The tapped country's continent, if its view includes the tap. Otherwise the nearest continent.
fn continent_at(at: Point, country: Option<Country>) -> Continent {
    let remoteness = |&continent: &Continent| {
        let (from, to) = bounds(continent);
        let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        (outside(continent, at) as u32, distance(at, middle) as u32)
    };
    let nearest = || Continent::ALL.into_iter().min_by_key(remoteness);
    country
        .map(Country::continent)
        .filter(|&continent| outside(continent, at) == 0.0)
        .or_else(nearest)
        .unwrap_or(Continent::Africa)
}
