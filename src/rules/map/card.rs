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

pub const RING_RADIUS: i32 = 36;

/// A country below this share of `Frame::reach` gets a ring. That is 12 px on a 330 px card.
const SMALL: f32 = 0.15;

/// The font size of names: 11 px on a card that is 330 px wide.
const EM: f32 = 34.0;

const GLOBE_INSET: i32 = GLOBE_RADIUS + 12;

/// Land is measured in level strips of this height.
const STRIP: f32 = 20.0;

/// Penalties for a neighbour's name that covers the card's own country, or the middle of another
/// neighbour, where it would mislead. They are added to its distance from where it belongs.
const OFF_THE_COUNTRY: f32 = 240.0;
const OFF_A_NEIGHBOUR: f32 = 60.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub shapes: Vec<Shape>,
    /// The country and those of its neighbours that are too small to be seen at a glance.
    pub rings: Vec<(Country, Pixel)>,
    pub globe: Globe,
    /// For each neighbour, the point that its name should be near.
    anchors: Vec<(Country, Point)>,
    /// The middle of the card's own country, which no name may cover.
    heart: Point,
    /// The land of the card's own country, which names avoid where they can.
    pub(super) own_land: Vec<Patch>,
}

impl Map {
    pub fn around(&self, country: Country) -> Option<Card> {
        let own = self.frame_of(country)?;
        let view = Azimuthal::new(own.centre, WHOLE.centre, WHOLE.half.1 / own.reach);
        let (mut shapes, mut rings, mut anchors) = (Vec::new(), Vec::new(), Vec::new());
        let mut own_land = Vec::new();
        for land in &self.lands {
            let project = |ring: &Vec<_>| ring.iter().map(|&place| view.project(place)).collect();
            let mut outlines: Vec<Vec<_>> = land.rings.iter().map(project).collect();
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
            if frame.country == country {
                own_land.extend(strips(&outlines));
            } else if is_neighbour {
                let anchor = if is_small || is_on_card(spot, -EM) {
                    Some(point(spot))
                } else {
                    widest_part(&outlines)
                };
                anchors.extend(anchor.map(|anchor| (frame.country, anchor)));
            }
        }
        let heart = point(view.project(own.spot));
        let globe = self.globe(own.spot, emptiest_corner(&anchors));
        Some(Card {
            shapes,
            rings,
            globe,
            anchors,
            heart,
            own_land,
        })
    }
}

impl Card {
    /// Places each neighbour's name on or near it. A name that fits nowhere is left out.
    pub fn labels(&self, name_of: impl Fn(Country) -> String) -> Vec<Label> {
        let mut taken = vec![
            Patch::square(point(self.globe.centre), GLOBE_RADIUS as f32),
            Patch::square(self.heart, RING_RADIUS as f32),
        ];
        taken.extend(
            self.rings
                .iter()
                .map(|&(_, spot)| Patch::square(point(spot), 16.0)),
        );
        let mut labels = Vec::new();
        for &(country, anchor) in &self.anchors {
            let mut label = Label::new(country, &name_of(country), EM, anchor);
            let half = label.patch().half;
            let is_free = |&centre: &Point| {
                let patch = Patch { centre, half };
                WHOLE.holds(&patch) && !taken.iter().any(|other| other.overlaps(&patch))
            };
            let best = places_around(anchor)
                .filter(is_free)
                .min_by_key(|&centre| self.cost(Patch { centre, half }, anchor) as u32);
            let Some(centre) = best else { continue };
            label.centre = centre;
            label.points_at =
                (distance(label.edge_towards(anchor), anchor) > 0.0).then_some(anchor);
            taken.push(label.patch());
            labels.push(label);
        }
        labels
    }

    /// How poor a place this is for the name that belongs at `anchor`. Lower is better.
    fn cost(&self, name: Patch, anchor: Point) -> f32 {
        // A name is wide, so it can slide sideways and still be over its country.
        let way = ((name.centre.0 - anchor.0) / 2.0).hypot(name.centre.1 - anchor.1);
        let is_covered = |&&(_, other): &&(Country, Point)| {
            other != anchor && name.overlaps(&Patch::square(other, EM / 3.0))
        };
        let others = self.anchors.iter().filter(is_covered).count();
        way + OFF_THE_COUNTRY * name.share_on(&self.own_land) + OFF_A_NEIGHBOUR * others as f32
    }
}

fn places_around((x, y): Point) -> impl Iterator<Item = Point> {
    let steps = || (-14..=14_i8).map(f32::from);
    steps().flat_map(move |down| steps().map(move |across| (x + 24.0 * across, y + 12.0 * down)))
}

/// The part of a land that is on the card, as horizontal strips.
fn strips(outlines: &[Vec<Pixel>]) -> impl Iterator<Item = Patch> {
    let rows = (1..25_u8).map(|row| STRIP * f32::from(row));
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

/// The middle of a land's longest strip, or else any point that shows.
fn widest_part(outlines: &[Vec<Pixel>]) -> Option<Point> {
    let widest = strips(outlines).max_by(|a, b| a.half.0.total_cmp(&b.half.0));
    let any_point = || {
        outlines
            .iter()
            .flatten()
            .find(|&&pixel| is_on_card(pixel, 0.0))
    };
    widest
        .map(|strip| strip.centre)
        .or_else(|| any_point().copied().map(point))
}

fn emptiest_corner(anchors: &[(Country, Point)]) -> Pixel {
    let (near, right, bottom) = (GLOBE_INSET, 1000 - GLOBE_INSET, 500 - GLOBE_INSET);
    // Distances over 260 count as equal. In a tie the last corner, the bottom right, wins.
    let room = |&corner: &Pixel| {
        let distances = anchors
            .iter()
            .map(|&(_, anchor)| distance(anchor, point(corner)));
        distances.fold(260.0, f32::min) as u32
    };
    let corners = [(near, near), (right, near), (near, bottom), (right, bottom)];
    corners.into_iter().max_by_key(room).unwrap_or_default()
}

/// Whether a point is on the card, or within `margin` of it. A negative margin shrinks the card.
pub(super) fn is_on_card(pixel: Pixel, margin: f32) -> bool {
    WHOLE.holds(&Patch::square(point(pixel), -margin))
}
