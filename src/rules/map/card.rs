//! One country among its neighbours.

use super::labels::Patch;
use super::projection::Azimuthal;
use super::{GLOBE_RADIUS, Globe, Label, Map, Pixel, Point, Shape, distance, path, point, rings};
use crate::rules::countries::Country;

/// The card's SVG `viewBox`. The country is in the middle, and shapes run past the edges.
pub const CARD_VIEW_BOX: &str = "0 0 1000 500";
pub(super) const WHOLE: Patch = Patch {
    centre: (500.0, 250.0),
    half: (500.0, 250.0),
};

/// Of the ring round the card's own country. A neighbour's is half as wide.
pub const RING_RADIUS: i32 = 36;
const SMALL_RING: f32 = RING_RADIUS as f32 / 2.0;

const SPECK_RADIUS: i32 = 5;

/// A country below this share of `Frame::reach` gets a ring. That is 12 px on a 330 px card.
const SMALL: f32 = 0.15;

/// The font size of names: 11 px on a card that is 330 px wide.
const EM: f32 = 34.0;

const GLOBE_INSET: i32 = GLOBE_RADIUS + 12;

/// Land is measured in level strips of this height.
const STRIP: f32 = 12.5;

/// The share of a neighbour's name that may lie on the card's own country.
const MOST_ON_THE_COUNTRY: f32 = 0.25;

/// The share of a name beside a ring that may lie on other countries. The rest is in the sea.
const MOST_ABROAD: f32 = 0.25;

/// The share of a name that must lie on its own land, which keeps "Portugal" off Madeira.
const LEAST_AT_HOME: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub shapes: Vec<Shape>,
    /// The country and those of its neighbours that are too small to be seen at a glance.
    pub rings: Vec<(Country, Pixel)>,
    pub capital: Pixel,
    pub globe: Globe,
    country: Country,
    /// The neighbours that show, each with its spot, which may be off the card.
    neighbours: Vec<(Country, Point)>,
    /// Every country's land.
    strips: Vec<(Country, Patch)>,
}

impl Map {
    pub fn around(&self, country: Country) -> Option<Card> {
        let own = self.frame_of(country)?;
        let view = Azimuthal::new(own.centre, WHOLE.centre, WHOLE.half.1 / own.reach);
        let (mut shapes, mut rings) = (Vec::new(), Vec::new());
        let (mut neighbours, mut strips) = (Vec::new(), Vec::new());
        for land in &self.lands {
            let project = |ring: &Vec<_>| ring.iter().map(|&place| view.project(place)).collect();
            let mut outlines: Vec<Vec<_>> = land.rings.iter().map(project).collect();
            for &place in &land.specks {
                outlines.push(rings::speck(view.project(place), SPECK_RADIUS));
            }
            // The margin keeps a ring that crosses a corner with none of its points on the card.
            outlines.retain(|ring| ring.iter().any(|&pixel| is_on_card(pixel, 50.0)));
            if outlines.is_empty() {
                continue;
            }
            shapes.push(Shape {
                country: land.frame.map(|frame| frame.country),
                path: path::of(&outlines),
            });
            let Some(frame) = land.frame else { continue };
            let spot = view.project(frame.spot);
            let is_neighbour = country.neighbours().any(|near| near == frame.country);
            let is_small = frame.size < own.reach * SMALL && is_on_card(spot, 0.0);
            if is_small && (is_neighbour || frame.country == country) {
                rings.push((frame.country, spot));
            }
            if is_neighbour {
                neighbours.push((frame.country, point(spot)));
            }
            strips.extend(strips_of(&outlines).map(|strip| (frame.country, strip)));
        }
        Some(Card {
            shapes,
            rings,
            capital: view.project(own.capital),
            globe: self.globe(own.spot, emptiest_corner(&neighbours)),
            country,
            neighbours,
            strips,
        })
    }
}

impl Card {
    /// Each neighbour's name, with its middle on that neighbour's land, or beside its ring if it has
    /// one. A name with no such place is left out.
    pub fn labels(&self, name_of: impl Fn(Country) -> String) -> Vec<Label> {
        let mut taken = vec![
            Patch::square(point(self.globe.centre), GLOBE_RADIUS as f32),
            Patch::square(point(self.capital), SMALL_RING),
        ];
        for &(_, spot) in &self.rings {
            taken.push(Patch::square(point(spot), SMALL_RING));
        }
        let mut labels = Vec::new();
        for &(country, spot) in &self.neighbours {
            let mut label = Label::new(country, &name_of(country), EM, spot);
            let half = label.patch().half;
            let has_ring = self.rings.iter().any(|ring| ring.0 == country);
            let places = if has_ring {
                label.places_beside(SMALL_RING + 1.0).to_vec()
            } else {
                self.places_on(country)
            };
            let mut least_cost = f32::MAX;
            for centre in places {
                let name = Patch { centre, half };
                if !WHOLE.holds(&name) || taken.iter().any(|other| other.overlaps(&name)) {
                    continue;
                }
                let [own, subject, foreign] = self.shares_under(name, country);
                let is_clear = if has_ring {
                    // Beside two rings, a name could belong to either.
                    let is_close =
                        |ring: &&(_, Pixel)| name.distance_to(point(ring.1)) < 2.0 * SMALL_RING;
                    self.rings.iter().filter(is_close).count() == 1 && foreign <= MOST_ABROAD
                } else {
                    own >= foreign.max(LEAST_AT_HOME)
                };
                let cost = foreign + subject - own + distance(centre, spot) / 1000.0;
                if is_clear && subject <= MOST_ON_THE_COUNTRY && cost < least_cost {
                    (least_cost, label.centre) = (cost, centre);
                }
            }
            if least_cost < f32::MAX {
                taken.push(label.patch());
                labels.push(label);
            }
        }
        labels
    }

    /// Points along the middle of each of a country's strips.
    fn places_on(&self, country: Country) -> Vec<Point> {
        let mut places = Vec::new();
        for (_, Patch { centre, half }) in self.strips.iter().filter(|strip| strip.0 == country) {
            for across in [0.0, -0.35, 0.35, -0.7, 0.7] {
                places.push((centre.0 + across * half.0, centre.1));
            }
        }
        places
    }

    /// How much of a name lies on the land that it names, on the card's own country, and on any
    /// country but the one that it names.
    fn shares_under(&self, name: Patch, named: Country) -> [f32; 3] {
        let [mut own, mut subject, mut foreign] = [0.0; 3];
        for (country, strip) in self.strips.iter().filter(|strip| strip.1.overlaps(&name)) {
            let share = name.share_on(strip);
            if *country == named {
                own += share;
            } else {
                foreign += share;
            }
            if *country == self.country {
                subject += share;
            }
        }
        [own, subject, foreign]
    }
}

/// The part of a land that is on the card, as horizontal strips.
fn strips_of(outlines: &[Vec<Pixel>]) -> impl Iterator<Item = Patch> {
    let rows = (0..40_u8).map(|row| STRIP * (f32::from(row) + 0.5));
    let stretches = rows.flat_map(|y| {
        rings::stretches(outlines, y).map(move |(from, to)| (from.max(0.0), to.min(1000.0), y))
    });
    stretches
        .filter(|(from, to, _)| from < to)
        .map(|(from, to, y)| Patch {
            centre: (from.midpoint(to), y),
            half: ((to - from) / 2.0, STRIP / 2.0),
        })
}

fn emptiest_corner(neighbours: &[(Country, Point)]) -> Pixel {
    let (near, right, bottom) = (GLOBE_INSET, 1000 - GLOBE_INSET, 500 - GLOBE_INSET);
    // Distances over 260 count as equal. In a tie the last corner, the bottom right, wins.
    let room = |&corner: &Pixel| {
        let distances = neighbours
            .iter()
            .map(|&(_, spot)| distance(spot, point(corner)));
        distances.fold(260.0, f32::min) as u32
    };
    let corners = [(near, near), (right, near), (near, bottom), (right, bottom)];
    corners.into_iter().max_by_key(room).unwrap_or_default()
}

/// Whether a point is on the card, or within `margin` of it. A negative margin shrinks the card.
pub(super) fn is_on_card(pixel: Pixel, margin: f32) -> bool {
    WHOLE.holds(&Patch::square(point(pixel), -margin))
}
