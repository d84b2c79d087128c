//! The outlines in `assets/map.txt`, projected into SVG paths for the atlas and the cards.

mod parse;
mod path;
mod projection;
#[cfg(test)]
mod tests;

use super::countries::Country;
use projection::{Azimuthal, CARD_HEIGHT, CARD_WIDTH, DEGREE, Pixel, Place};

/// 2000 by 890: the globe from the North Pole to 60° S.
pub const WORLD_VIEW_BOX: &str = "0 0 2000 890";

/// 1000 by 500, with the country in the middle. Shapes run past the edges.
pub const CARD_VIEW_BOX: &str = "0 0 1000 500";

/// A country smaller than this gets a marker on the world map. Jamaica just does.
const SMALL_IN_THE_WORLD: f32 = DEGREE;

/// Likewise on a card, as a share of the reach: 8 px when the card is 330 px wide.
const SMALL_ON_A_CARD: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// `None` for land that is none of our countries, such as Greenland.
    pub country: Option<Country>,
    /// SVG path data. Either fill rule leaves the holes open.
    pub path: String,
    /// Where the country is, if it is too small to see in this view.
    pub marker: Option<Pixel>,
}

#[derive(PartialEq)]
pub struct Map {
    lands: Vec<Land>,
}

#[derive(PartialEq)]
struct Land {
    frame: Option<Frame>,
    rings: Vec<Vec<Place>>,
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
}

impl Map {
    /// Every land, in the Equal Earth projection, within [`WORLD_VIEW_BOX`].
    pub fn world(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for land in &self.lands {
            let mut path = String::new();
            for ring in &land.rings {
                path::add_ring(&mut path, &projection::equal_earth(ring));
            }
            let marker = land
                .centre_if_under(SMALL_IN_THE_WORLD)
                .and_then(|centre| projection::equal_earth(&[centre]).pop());
            shapes.push(land.shape(path, marker));
        }
        shapes
    }

    /// What shows of each land on this country's card, within [`CARD_VIEW_BOX`].
    pub fn around(&self, country: Country) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let Some(frame) = self.frame_of(country) else {
            return shapes;
        };
        let view = Azimuthal::new(frame.centre, frame.reach);
        for land in &self.lands {
            let mut path = String::new();
            for ring in &land.rings {
                let pixels = view.project(ring);
                if pixels.iter().any(|&pixel| is_on_card(pixel, 50)) {
                    path::add_ring(&mut path, &pixels);
                }
            }
            let marker = land
                .centre_if_under(frame.reach * SMALL_ON_A_CARD)
                .and_then(|centre| view.project(&[centre]).pop())
                .filter(|&pixel| is_on_card(pixel, 0));
            if !path.is_empty() {
                shapes.push(land.shape(path, marker));
            }
        }
        shapes
    }

    fn frame_of(&self, country: Country) -> Option<Frame> {
        self.lands
            .iter()
            .find_map(|land| land.frame.filter(|frame| frame.country == country))
    }
}

impl Land {
    fn centre_if_under(&self, size: f32) -> Option<Place> {
        let frame = self.frame?;
        (frame.size < size).then_some(frame.centre)
    }

    fn shape(&self, path: String, marker: Option<Pixel>) -> Shape {
        Shape {
            country: self.frame.map(|frame| frame.country),
            path,
            marker,
        }
    }
}

/// The path of the sea that lies behind [`Map::world`].
pub fn world_outline() -> String {
    let mut path = String::new();
    path::add_ring(&mut path, &projection::world_edge());
    path
}

/// A margin keeps the rings whose edge crosses a corner between two points that miss it.
fn is_on_card((x, y): Pixel, margin: i32) -> bool {
    (-margin..=CARD_WIDTH + margin).contains(&x) && (-margin..=CARD_HEIGHT + margin).contains(&y)
}
