//! The small globe that says where in the world a card is.

use super::projection::{Azimuthal, DEGREE, Place};
use super::{Map, Pixel, path};

pub const GLOBE_RADIUS: i32 = 84;

/// The globe keeps one in this many points of an outline. Islands with too few are left out.
const THINNING: usize = 4;

/// The globe turns no further into the Pacific than this, so that it shows Asia and Australia.
const FURTHEST_EAST: f32 = 155.0 * DEGREE;
const FURTHEST_WEST: f32 = -150.0 * DEGREE;

#[derive(Clone, Debug, PartialEq)]
pub struct Globe {
    pub centre: Pixel,
    /// SVG path data.
    pub land: String,
    /// Where the country is.
    pub pin: Pixel,
}

impl Map {
    pub(super) fn globe(&self, spot: Place, centre: Pixel) -> Globe {
        let is_near_land = (FURTHEST_WEST..FURTHEST_EAST).contains(&spot.longitude);
        let facing = Place {
            longitude: if is_near_land {
                spot.longitude
            } else {
                FURTHEST_EAST
            },
            latitude: spot.latitude / 2.0,
        };
        let view = Azimuthal::new(facing, super::point(centre), GLOBE_RADIUS as f32);
        let rings = self.lands.iter().flat_map(|land| &land.rings);
        let seen = rings
            .filter(|ring| ring.len() > 3 * THINNING)
            .filter_map(|ring| {
                let places = ring.iter().step_by(THINNING);
                let (pixels, in_front): (_, Vec<_>) =
                    places.map(|&place| view.on_a_ball(place)).unzip();
                in_front.contains(&true).then_some(pixels)
            });
        Globe {
            centre,
            land: path::of(&seen.collect::<Vec<_>>()),
            pin: view.on_a_ball(spot).0,
        }
    }
}
