//! The whole world as one map: what to draw at each scale, and what a tap means.

use super::camera::bounds;
use super::labels::Patch;
use super::projection::{self, WORLD_RADIUS};
use super::{Camera, Label, Map, Pixel, Point, Shape, distance, path, point, rings};
use crate::rules::countries::{Continent, Country};
use crate::rules::sorting;

/// In pixels: the width of the smallest target that a finger can hit.
pub const FINGER: f32 = 24.0;

/// In pixels: a smaller country gets a marker.
const SMALL: f32 = 7.0;

/// In pixels: the height of a name's font.
const EM: f32 = 11.5;
const LARGE_EM: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Finger,
    /// A mouse, a pen, or the cross that keys move.
    Fine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    /// The country whose target it hit, and then the one whose land it is on, if that differs.
    On(Country, Option<Country>),
    /// The tap could mean several countries, so zoom in to this view.
    Closer(Camera),
    Continent(Continent),
    Sea,
    /// Land such as Greenland.
    NoCountry,
}

/// A country too small to see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub country: Country,
    pub spot: Point,
    /// Whether a ring of a finger's width around it would touch no other country's.
    pub has_room: bool,
}

#[derive(PartialEq)]
pub struct World {
    lands: Vec<(Option<Country>, Vec<Vec<Pixel>>)>,
    /// The largest country first.
    spots: Vec<Spot>,
}

#[derive(Clone, Copy, PartialEq)]
struct Spot {
    country: Country,
    at: Point,
    size: f32,
    /// The distance to the nearest other country's spot.
    gap: f32,
}

impl Map {
    /// The world map, in the Equal Earth projection.
    pub fn world(&self) -> World {
        let lands = self.lands.iter().map(|land| {
            let rings = land.rings.iter().map(|ring| projection::equal_earth(ring));
            (land.frame.map(|frame| frame.country), rings.collect())
        });
        let frames = self.lands.iter().filter_map(|land| land.frame);
        let places: Vec<_> = frames
            .map(|frame| (frame, point(frame.spot.in_the_world())))
            .collect();
        let spots = places.iter().map(|&(frame, at)| {
            let others = places
                .iter()
                .filter(|(other, _)| other.country != frame.country);
            Spot {
                country: frame.country,
                at,
                size: frame.size * WORLD_RADIUS,
                gap: others
                    .map(|other| distance(at, other.1))
                    .fold(f32::MAX, f32::min),
            }
        });
        let mut spots: Vec<_> = spots.collect();
        sorting::sort_by(&mut spots, |a, b| b.size.total_cmp(&a.size));
        World {
            lands: lands.collect(),
            spots,
        }
    }
}

impl World {
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.lands.iter().map(|(country, rings)| Shape {
            country: *country,
            path: path::of(rings),
        })
    }

    #[cfg(test)]
    pub fn spot_of(&self, country: Country) -> Option<Point> {
        let spot = self.spots.iter().find(|spot| spot.country == country)?;
        Some(spot.at)
    }

    pub fn markers(&self, scale: f32) -> impl Iterator<Item = Marker> {
        // From afar most countries are specks, and only the smallest are marked.
        let small = (SMALL / scale).min(60.0);
        let spots = self.spots.iter().filter(move |spot| spot.size < small);
        spots.map(move |spot| Marker {
            country: spot.country,
            spot: spot.at,
            has_room: spot.gap * scale >= FINGER,
        })
    }

    /// The names that there is room for, the largest countries' first.
    pub fn labels(&self, scale: f32, name_of: impl Fn(Country) -> String) -> Vec<Label> {
        let markers: Vec<_> = self.markers(scale).collect();
        let ring = |marker: &Marker| Patch::square(marker.spot, FINGER / 4.0 / scale);
        let mut taken: Vec<_> = markers.iter().map(ring).collect();
        let mut labels = Vec::new();
        for spot in &self.spots {
            let mut label = Label::new(spot.country, &name_of(spot.country), EM / scale, spot.at);
            let Patch { half, .. } = label.patch();
            let is_marked = markers.iter().any(|marker| marker.country == spot.country);
            let aside = (half.0 + FINGER / 2.0 / scale, half.1 + FINGER / 2.0 / scale);
            let offsets: &[Point] = if is_marked {
                &[
                    (0.0, aside.1),
                    (0.0, -aside.1),
                    (aside.0, 0.0),
                    (-aside.0, 0.0),
                ]
            } else {
                &[(0.0, 0.0), (0.0, half.1), (0.0, -half.1)]
            };
            let mut patches = offsets.iter().map(|(x, y)| Patch {
                centre: (spot.at.0 + x, spot.at.1 + y),
                half,
            });
            let is_clear = spot.size >= half.0 * 1.1 || spot.gap * scale >= 1.5 * FINGER;
            if let Some(patch) =
                patches.find(|patch| is_clear && !taken.iter().any(|other| other.overlaps(patch)))
            {
                label.centre = patch.centre;
                taken.push(patch);
                labels.push(label);
            }
        }
        labels
    }

    /// Labels for one or two countries, which always show: above the northern one, and below the
    /// other. A line leads from the name to a country that is small.
    pub fn labels_of(
        &self,
        countries: &[Country],
        scale: f32,
        name_of: impl Fn(Country) -> String,
    ) -> Vec<Label> {
        let mut spots: Vec<_> = self
            .spots
            .iter()
            .filter(|spot| countries.contains(&spot.country))
            .collect();
        sorting::sort_by(&mut spots, |a, b| a.at.1.total_cmp(&b.at.1));
        let label = |(spot, down): (&Spot, f32)| {
            let mut label = Label::new(
                spot.country,
                &name_of(spot.country),
                LARGE_EM / scale,
                spot.at,
            );
            label.centre.1 += down * (label.patch().half.1 + FINGER * 0.7 / scale);
            label.points_at = (spot.size * scale < 4.0 * FINGER).then_some(spot.at);
            label
        };
        spots.into_iter().zip([-1.0, 1.0]).map(label).collect()
    }

    /// What a tap means. For a finger, each country has a target [`FINGER`] pixels wide around its
    /// spot. If the target overlaps another, the tap zooms in, unless it is on the land of a
    /// country that is large enough to tap.
    pub fn tap(&self, camera: Camera, on_screen: Point, pointer: Pointer) -> Tap {
        let (at, scale) = (camera.to_world(on_screen), camera.scale());
        let land = self.lands.iter().find(|(_, rings)| rings::cover(rings, at));
        let under = land.and_then(|land| land.0);
        let is_target = |spot: &&Spot| match pointer {
            Pointer::Finger => distance(spot.at, at) * scale <= FINGER / 2.0,
            Pointer::Fine => {
                let marker = self
                    .markers(scale)
                    .find(|marker| marker.country == spot.country);
                let reach = |marker: Marker| if marker.has_room { FINGER / 2.0 } else { 4.0 };
                marker.is_some_and(|marker| distance(spot.at, at) * scale <= reach(marker))
            }
        };
        let targets: Vec<_> = self.spots.iter().filter(is_target).collect();
        let hit = targets
            .iter()
            .min_by(|a, b| distance(a.at, at).total_cmp(&distance(b.at, at)));
        let is_plain = |spot: &&Spot| under == Some(spot.country) && spot.size * scale >= FINGER;
        let doubtful = targets.iter().filter(|spot| !is_plain(spot));
        let room = doubtful.map(|spot| spot.gap * scale).fold(FINGER, f32::min);

        let continent = continent_at(at, hit.map(|spot| spot.country).or(under));
        let is_far = scale < 0.8 * Camera::on(Some(continent), camera.size()).scale();
        let is_finger = pointer == Pointer::Finger;
        match (hit, under) {
            _ if camera.shows_the_world() && is_finger => Tap::Continent(continent),
            _ if room < FINGER && is_finger => {
                let zoom = (1.25 * FINGER / room).max(2.0);
                Tap::Closer(camera.moved(on_screen, camera.middle(), zoom))
            }
            (Some(spot), _) => Tap::On(spot.country, under.filter(|&it| it != spot.country)),
            (None, Some(country)) => Tap::On(country, None),
            (None, None) if is_far => Tap::Continent(continent),
            (None, None) if land.is_some() => Tap::NoCountry,
            (None, None) => Tap::Sea,
        }
    }

    /// A view of one country or two, with some of what lies around them.
    pub fn view_of(&self, countries: &[Country], size: (f32, f32)) -> Camera {
        let world = Camera::on(None, size);
        let mut spots = self
            .spots
            .iter()
            .filter(|spot| countries.contains(&spot.country));
        let Some(first) = spots.next() else {
            return world;
        };
        let other = spots.next().unwrap_or(first);
        let margin = 2.0 * first.size + 400.0;
        let fit = |length: f32, apart: f32| length / (1.4 * apart.abs() + margin);
        let scale = fit(size.0, first.at.0 - other.at.0).min(fit(size.1, first.at.1 - other.at.1));
        let between = (
            first.at.0.midpoint(other.at.0),
            first.at.1.midpoint(other.at.1),
        );
        world.moved(
            world.to_screen(between),
            world.middle(),
            scale / world.scale(),
        )
    }
}

/// The tapped country's continent, if its view includes the tap. Otherwise the nearest continent.
fn continent_at(at: Point, country: Option<Country>) -> Continent {
    let outside = |continent| {
        let (from, to) = bounds(continent);
        distance(at, (at.0.clamp(from.0, to.0), at.1.clamp(from.1, to.1)))
    };
    let remoteness = |&continent: &Continent| {
        let (from, to) = bounds(continent);
        let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        (outside(continent) as u32, distance(at, middle) as u32)
    };
    let nearest = || Continent::ALL.into_iter().min_by_key(remoteness);
    country
        .map(Country::continent)
        .filter(|&continent| outside(continent) == 0.0)
        .or_else(nearest)
        .unwrap_or(Continent::Africa)
}

/// The path of the sea that lies behind the world.
pub fn world_outline() -> String {
    path::of(&[projection::world_edge()])
}
