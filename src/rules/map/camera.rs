//! Which part of the world map a window shows.

use super::projection::{Place, WORLD_SIZE};
use super::{Point, point};
use crate::rules::countries::Continent;

/// The largest scale, about 70 pixels a degree. The two closest countries are then a finger apart.
const CLOSEST: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The window's width and height, in pixels.
    size: (f32, f32),
    /// In the world's units.
    centre: Point,
    /// Screen pixels for each unit of the world map.
    scale: f32,
}

impl Camera {
    /// A view of a continent, or of the whole world for `None`.
    pub fn on(continent: Option<Continent>, (width, height): (f32, f32)) -> Self {
        let size = (width.max(1.0), height.max(1.0));
        let (from, to) = continent.map_or(((0.0, 0.0), WORLD_SIZE), bounds);
        Self {
            size,
            centre: (from.0.midpoint(to.0), from.1.midpoint(to.1)),
            scale: (size.0 / (to.0 - from.0)).min(size.1 / (to.1 - from.1)),
        }
    }

    pub fn size(self) -> (f32, f32) {
        self.size
    }

    pub fn scale(self) -> f32 {
        self.scale
    }

    pub fn middle(self) -> Point {
        (self.size.0 / 2.0, self.size.1 / 2.0)
    }

    pub fn shows_the_world(self) -> bool {
        self.scale < self.widest() * 1.05
    }

    fn widest(self) -> f32 {
        Self::on(None, self.size).scale
    }

    /// For an SVG `viewBox`.
    pub fn view_box(self) -> [f32; 4] {
        let (left, top) = self.to_world((0.0, 0.0));
        [
            left,
            top,
            self.size.0 / self.scale,
            self.size.1 / self.scale,
        ]
    }

    pub fn to_world(self, (x, y): Point) -> Point {
        let middle = self.middle();
        (
            self.centre.0 + (x - middle.0) / self.scale,
            self.centre.1 + (y - middle.1) / self.scale,
        )
    }

    pub fn to_screen(self, (x, y): Point) -> Point {
        let middle = self.middle();
        (
            middle.0 + (x - self.centre.0) * self.scale,
            middle.1 + (y - self.centre.1) * self.scale,
        )
    }

    /// Brings what is at `from` on the screen to `to`, and zooms around it. It stops at the world's
    /// edge, and at the closest and widest views.
    pub fn moved(self, from: Point, to: Point, zoom: f32) -> Self {
        let (held, middle, widest) = (self.to_world(from), self.middle(), self.widest());
        let scale = (self.scale * zoom).min(CLOSEST).max(widest);
        // Fully zoomed out, the map stays centred. From twice as close, any place can be centred.
        let freedom = (scale / widest - 1.0).min(1.0);
        let within = |place: f32, length: f32| {
            let reach = freedom * length / 2.0;
            place.max(length / 2.0 - reach).min(length / 2.0 + reach)
        };
        Self {
            size: self.size,
            centre: (
                within(held.0 - (to.0 - middle.0) / scale, WORLD_SIZE.0),
                within(held.1 - (to.1 - middle.1) / scale, WORLD_SIZE.1),
            ),
            scale,
        }
    }

    pub fn zoomed(self, zoom: f32) -> Self {
        self.moved(self.middle(), self.middle(), zoom)
    }

    /// The same view, as far as a window of another size can show it.
    pub fn resized(self, size: (f32, f32)) -> Self {
        let world = Self::on(None, size);
        if self.shows_the_world() {
            return world;
        }
        Self {
            size: world.size,
            ..self
        }
        .zoomed(1.0)
    }

    /// The view part of the way (0 to 1) to `goal`, on a path that keeps one place still on screen.
    pub fn towards(self, goal: Self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * share;
        Self {
            size: goal.size,
            centre: (
                between(self.centre.0, goal.centre.0),
                between(self.centre.1, goal.centre.1),
            ),
            scale: between(self.scale.recip(), goal.scale.recip()).recip(),
        }
    }
}

/// The top left and bottom right of a continent's view. Europe's shows only the west of Russia.
pub(super) fn bounds(continent: Continent) -> (Point, Point) {
    // Longitude and latitude of the places furthest west, north, east and south on this map. North
    // America reaches further south than it needs, to lift its isthmus clear of the zoom buttons.
    let [west, north, east, south] = match continent {
        Continent::Africa => [(-29.0, 16.0), (10.0, 39.0), (63.0, -10.0), (20.0, -37.0)],
        Continent::Asia => [(24.0, 40.0), (70.0, 57.0), (143.0, 0.0), (120.0, -13.0)],
        Continent::Europe => [(-26.0, 64.0), (25.0, 73.0), (42.0, 45.0), (15.0, 33.5)],
        Continent::NorthAmerica => [(-121.0, 30.0), (-100.0, 75.0), (-50.0, 48.0), (-80.0, -2.0)],
        Continent::SouthAmerica => [(-84.0, -4.0), (-70.0, 14.0), (-33.0, -7.0), (-70.0, -57.0)],
        Continent::Oceania => [(112.0, -32.0), (170.0, 14.0), (-169.1, 0.0), (170.0, -49.0)],
    }
    .map(|(longitude, latitude)| point(Place::in_degrees(longitude, latitude).in_the_world()));
    ((west.0, north.1), (east.0, south.1))
}
