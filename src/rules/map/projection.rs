//! From the globe to the page. The world and the cards are equal-area, so sizes can be compared.

use std::f32::consts::{PI, TAU};

pub const DEGREE: f32 = PI / 180.0;

/// This puts the world's edge in the Bering Strait, so Russia, Fiji and Samoa stay in one piece.
const CENTRAL_MERIDIAN: f32 = 11.0 * DEGREE;

/// The globe from the North Pole to 60° S, in units about as fine as the outlines'.
pub const WORLD_SIZE: (f32, f32) = (16_000.0, 7_120.0);
pub const WORLD_RADIUS: f32 = 2_936.0;
const WORLD_ORIGIN: (f32, f32) = (8_000.0, 3_896.0);

/// In the units of a view box, from its top left.
pub type Pixel = (i32, i32);

/// In radians.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub longitude: f32,
    pub latitude: f32,
}

impl Place {
    pub fn in_degrees(longitude: f32, latitude: f32) -> Self {
        Self {
            longitude: longitude * DEGREE,
            latitude: latitude * DEGREE,
        }
    }

    pub fn in_the_world(self) -> Pixel {
        world_pixel(wrap(self.longitude - CENTRAL_MERIDIAN), self.latitude)
    }
}

/// A ring on the world map. One that straddles the edge stays whole, on the side where it starts.
pub fn equal_earth(ring: &[Place]) -> Vec<Pixel> {
    let mut pixels = Vec::new();
    let mut east = 0.0;
    for place in ring {
        east += wrap(place.longitude - CENTRAL_MERIDIAN - east);
        pixels.push(world_pixel(east.clamp(-PI, PI), place.latitude));
    }
    pixels
}

/// Up the east edge of the world map and down the west.
pub fn world_edge() -> Vec<Pixel> {
    let mut pixels = Vec::new();
    for side in [1.0, -1.0] {
        for step in -25..=25 {
            let latitude = 15.0 + 3.0 * side * step as f32;
            pixels.push(world_pixel(side * PI, latitude * DEGREE));
        }
    }
    pixels
}

/// The Equal Earth projection (Šavrič, Patterson and Jenny, 2018).
fn world_pixel(east: f32, latitude: f32) -> Pixel {
    const HALF_ROOT_3: f32 = 0.866_025_4;
    const A: [f32; 4] = [1.340_264, -0.081_106, 0.000_893, 0.003_796];
    let theta = (HALF_ROOT_3 * latitude.sin()).asin();
    let square = theta * theta;
    let sixth = square * square * square;
    let y = theta * (A[0] + A[1] * square + sixth * (A[2] + A[3] * square));
    let slope = A[0] + 3.0 * A[1] * square + sixth * (7.0 * A[2] + 9.0 * A[3] * square);
    let x = east * theta.cos() / (HALF_ROOT_3 * slope);
    pixel(WORLD_ORIGIN, WORLD_RADIUS, x, y)
}

/// Lambert's azimuthal projection: the globe seen from above one place, where it has no seam.
pub struct Azimuthal {
    longitude: f32,
    sin_latitude: f32,
    cos_latitude: f32,
    origin: (f32, f32),
    radius: f32,
}

impl Azimuthal {
    /// The centre lands on `origin`, and a radian around it is `radius` units long.
    pub fn new(centre: Place, origin: (f32, f32), radius: f32) -> Self {
        Self {
            longitude: centre.longitude,
            sin_latitude: centre.latitude.sin(),
            cos_latitude: centre.latitude.cos(),
            origin,
            radius,
        }
    }

    pub fn project(&self, place: Place) -> Pixel {
        let (east, north, up) = self.turned(place);
        // The formula divides by zero at the far pole, and rounding blurs the ground near it.
        if up < -0.999 {
            return (i32::MAX, i32::MAX);
        }
        let stretch = (2.0 / (1.0 + up)).sqrt();
        pixel(self.origin, self.radius * stretch, east, north)
    }

    /// Projects onto a ball, and says whether the place faces us. If not, it goes on the rim.
    pub fn on_a_ball(&self, place: Place) -> (Pixel, bool) {
        let (east, north, up) = self.turned(place);
        let stretch = if up > 0.0 {
            1.0
        } else {
            east.hypot(north).max(f32::EPSILON).recip()
        };
        (
            pixel(self.origin, self.radius * stretch, east, north),
            up > 0.0,
        )
    }

    /// East, north and up, on a globe of radius 1 that has the centre on top.
    fn turned(&self, place: Place) -> (f32, f32, f32) {
        let turn = place.longitude - self.longitude;
        let (height, width) = place.latitude.sin_cos();
        let (east, front) = (width * turn.sin(), width * turn.cos());
        let north = self.cos_latitude * height - self.sin_latitude * front;
        let up = self.sin_latitude * height + self.cos_latitude * front;
        (east, north, up)
    }
}

fn pixel(origin: (f32, f32), scale: f32, east: f32, north: f32) -> Pixel {
    (
        (origin.0 + scale * east).round() as i32,
        (origin.1 - scale * north).round() as i32,
    )
}

/// The same angle, from -π to π.
fn wrap(angle: f32) -> f32 {
    angle - TAU * (angle / TAU + 0.5).floor()
}
