//! The outlines in `assets/map.txt`, projected into SVG paths for the atlas and the cards.

mod camera;
mod card;
mod gesture;
mod globe;
mod labels;
mod parse;
mod path;
mod projection;
mod rings;
mod tap;
#[cfg(test)]
mod tests;
mod world;

pub use camera::Camera;
pub use card::{CARD_VIEW_BOX, Card, RING_RADIUS};
pub use gesture::{Gesture, Slide};
pub use globe::{GLOBE_RADIUS, Globe};
pub use labels::Label;
pub use projection::Pixel;
pub use tap::{Pointer, Tap};
pub use world::{FINGER, Marker, World, world_outline};

use super::countries::Country;
use projection::Place;

/// In the units of a view box, or in pixels on a screen. From the top left.
pub type Point = (f32, f32);

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// `None` for land that is none of our countries, such as Greenland.
    pub country: Option<Country>,
    /// SVG path data. Either fill rule leaves the holes open.
    pub path: String,
}

#[derive(PartialEq)]
pub struct Map {
    lands: Vec<Land>,
}

#[derive(PartialEq)]
struct Land {
    frame: Option<Frame>,
    rings: Vec<Vec<Place>>,
    /// Islands too small to have an outline that shows.
    specks: Vec<Place>,
}

/// How to show a country. Lengths are in radians of a great circle.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    country: Country,
    centre: Place,
    /// From the centre to the top edge of its card.
    reach: f32,
    /// The side of a square as large as its largest piece.
    size: f32,
    /// Well inside its main piece: where it is marked and named.
    spot: Place,
    capital: Place,
}

impl Map {
    fn frame_of(&self, country: Country) -> Option<Frame> {
        self.lands
            .iter()
            .find_map(|land| land.frame.filter(|frame| frame.country == country))
    }
}

fn point((x, y): Pixel) -> Point {
    (x as f32, y as f32)
}

pub fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}
