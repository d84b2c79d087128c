//! Tells a tap from a drag or a pinch.

use super::{Point, Pointer, distance};

/// In pixels: a finger that strays less than this is still tapping.
const SLOP: f32 = 10.0;

/// What was at `from` on the screen is now at `to`, and `zoom` times as large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    pub from: Point,
    pub to: Point,
    pub zoom: f32,
}

#[derive(Debug, Default)]
pub struct Gesture {
    /// The pointers that are down, by their ids. A third is ignored.
    down: Vec<(i32, Point)>,
    is_finger: bool,
    has_moved: bool,
}

impl Gesture {
    /// Adds a pointer. The first starts a new gesture, even if we missed the end of the last.
    pub fn press(&mut self, id: i32, at: Point, is_first: bool, pointer: Pointer) {
        if is_first {
            self.down.clear();
        }
        self.has_moved = !self.down.is_empty();
        self.is_finger = pointer == Pointer::Finger;
        if self.down.len() < 2 {
            self.down.push((id, at));
        }
    }

    pub fn slide(&mut self, id: i32, to: Point) -> Option<Slide> {
        let (from, span_before) = self.centre_and_span()?;
        let (_, held) = self.down.iter_mut().find(|pointer| pointer.0 == id)?;
        if !self.has_moved && distance(*held, to) < SLOP {
            return None;
        }
        (*held, self.has_moved) = (to, true);
        let (to, span) = self.centre_and_span()?;
        Some(Slide {
            from,
            to,
            zoom: span / span_before,
        })
    }

    /// Removes a pointer, and returns whether it was the last one down.
    pub fn lift(&mut self, id: i32) -> bool {
        self.down.retain(|pointer| pointer.0 != id);
        self.down.is_empty()
    }

    /// The kind of pointer that tapped, or `None` if the gesture was a drag or a pinch.
    pub fn tap(&self) -> Option<Pointer> {
        (!self.has_moved).then_some(if self.is_finger {
            Pointer::Finger
        } else {
            Pointer::Fine
        })
    }

    /// The point between the pointers, and how far apart they are.
    fn centre_and_span(&self) -> Option<(Point, f32)> {
        let (one, other) = (self.down.first()?.1, self.down.last()?.1);
        Some((
            (one.0.midpoint(other.0), one.1.midpoint(other.1)),
            distance(one, other).max(1.0),
        ))
    }
}
