//! The whole world as one map: what to draw at each scale.

use super::labels::Patch;
use super::projection::{self, WORLD_RADIUS};
use super::{Camera, Label, Map, Pixel, Point, Shape, distance, path, point, rings};
use crate::rules::countries::Country;
use crate::rules::sorting;

/// In pixels: the width of the smallest target that a finger can hit.
pub const FINGER: f32 = 24.0;

/// In pixels: a smaller country gets a marker.
const SMALL: f32 = 7.0;

/// In pixels: the height of a name's font.
const EM: f32 = 11.5;
const LARGE_EM: f32 = 15.0;

/// In the world's units.
const SPECK_RADIUS: i32 = 3;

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
    pub(super) lands: Vec<Outlines>,
    /// The largest country first.
    pub(super) spots: Vec<Spot>,
    pub(super) capitals: Vec<(Country, Pixel)>,
    pub(super) specks: Vec<(Country, Pixel)>,
}

/// One owner's land, with its specks.
#[derive(PartialEq)]
pub(super) struct Outlines {
    pub country: Option<Country>,
    pub rings: Vec<Vec<Pixel>>,
    pub bounds: Patch,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub country: Country,
    pub at: Point,
    pub size: f32,
    /// The distance to the nearest other country's spot.
    pub gap: f32,
}

impl Map {
    /// The world map, in the Equal Earth projection.
    pub fn world(&self) -> World {
        let (mut lands, mut capitals, mut specks) = (Vec::new(), Vec::new(), Vec::new());
        for land in &self.lands {
            let outlines = land.rings.iter().map(|ring| projection::equal_earth(ring));
            let mut outlines: Vec<_> = outlines.collect();
            if let Some(frame) = land.frame {
                capitals.push((frame.country, frame.capital.in_the_world()));
                for speck in land.specks.iter().map(|place| place.in_the_world()) {
                    outlines.push(rings::speck(speck, SPECK_RADIUS));
                    specks.push((frame.country, speck));
                }
            }
            lands.push(Outlines {
                country: land.frame.map(|frame| frame.country),
                bounds: rings::bounds(&outlines),
                rings: outlines,
            });
        }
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
            lands,
            spots,
            capitals,
            specks,
        }
    }
}

impl World {
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.lands.iter().map(|land| Shape {
            country: land.country,
            path: path::of(&land.rings),
        })
    }

    /// SVG path data with a point at each speck, for a stroke that shows it from any distance.
    pub fn specks(&self) -> String {
        let points: Vec<_> = self.specks.iter().map(|speck| vec![speck.1]).collect();
        path::of(&points)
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

    /// The names that there is room for, the largest countries' first. A tap on a name opens its
    /// country, so no name lies where a finger that aims at another country would land.
    pub fn labels(&self, scale: f32, name_of: impl Fn(Country) -> String) -> Vec<Label> {
        let markers: Vec<_> = self.markers(scale).collect();
        let reach = FINGER / 2.0 / scale;
        let (mut labels, mut taken) = (Vec::new(), Vec::new());
        for spot in &self.spots {
            let mut label = Label::new(spot.country, &name_of(spot.country), EM / scale, spot.at);
            let half = label.patch().half;
            if spot.size < half.0 * 1.1 && spot.gap * scale < 1.5 * FINGER {
                continue;
            }
            let is_marked = markers.iter().any(|marker| marker.country == spot.country);
            let places = if is_marked {
                label.places_beside(reach).to_vec()
            } else {
                places_within(spot)
            };
            let range = 2.0 * (half.0 + reach) + spot.size;
            let mut others: Vec<_> = self.spots.iter().map(|other| other.at).collect();
            others.retain(|&other| other != spot.at && distance(other, spot.at) < range);
            let has_room = places.into_iter().any(|centre| {
                let patch = Patch { centre, half };
                label.centre = centre;
                !others.iter().any(|&at| patch.distance_to(at) <= reach)
                    && !taken.iter().any(|other| patch.overlaps(other))
                    && (centre == spot.at || is_marked || self.is_on(spot.country, centre))
            });
            if has_room {
                taken.push(label.patch());
                labels.push(label);
            }
        }
        labels
    }

    fn is_on(&self, country: Country, at: Point) -> bool {
        let mut own = self
            .lands
            .iter()
            .filter(|land| land.country == Some(country));
        own.any(|land| rings::cover(&land.rings, at))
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

/// A grid of places for a country's name, the nearest to its spot first.
fn places_within(&Spot { at, size, .. }: &Spot) -> Vec<Point> {
    let steps = || (-5..=5_i8).map(|step| f32::from(step) * size / 8.0);
    let grid = steps().flat_map(|down| steps().map(move |across| (at.0 + across, at.1 + down)));
    let mut places: Vec<_> = grid.collect();
    sorting::sort_by(&mut places, |a, b| {
        distance(*a, at).total_cmp(&distance(*b, at))
    });
    places
}

/// The path of the sea that lies behind the world.
pub fn world_outline() -> String {
    path::of(&[projection::world_edge()])
}
