//! The geometry of a land's projected outlines.

use super::labels::Patch;
use super::{Pixel, Point, distance, point};
use crate::rules::sorting;

/// An outline for an island that has only a place. It runs clockwise, as coasts do.
pub fn speck((x, y): Pixel, radius: i32) -> Vec<Pixel> {
    let corner = |(across, down)| (x.saturating_add(across), y.saturating_add(down));
    let top = (0, -radius);
    let corners = [top, (radius, 0), (0, radius), (-radius, 0), top];
    corners.map(corner).to_vec()
}

pub fn bounds(rings: &[Vec<Pixel>]) -> Patch {
    let (mut from, mut to) = ((f32::MAX, f32::MAX), (f32::MIN, f32::MIN));
    for (x, y) in rings.iter().flatten().copied().map(point) {
        (from, to) = ((from.0.min(x), from.1.min(y)), (to.0.max(x), to.1.max(y)));
    }
    Patch {
        centre: (from.0.midpoint(to.0), from.1.midpoint(to.1)),
        half: ((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0),
    }
}

/// To the nearest point of any outline.
pub fn distance_to(rings: &[Vec<Pixel>], at: Point) -> f32 {
    let mut least = f32::MAX;
    for (from, to) in rings.iter().flat_map(|ring| edges(ring)) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let along = (at.0 - from.0) * across + (at.1 - from.1) * down;
        let share = (along / (across * across + down * down).max(1.0)).clamp(0.0, 1.0);
        least = least.min(distance(
            at,
            (from.0 + share * across, from.1 + share * down),
        ));
    }
    least
}

fn edges(ring: &[Pixel]) -> impl Iterator<Item = (Point, Point)> {
    let ends = ring.iter().cycle().skip(1);
    ring.iter().zip(ends).map(|(&a, &b)| (point(a), point(b)))
}

pub fn cover(rings: &[Vec<Pixel>], (x, y): Point) -> bool {
    stretches(rings, y).any(|(from, to)| (from..=to).contains(&x))
}

/// Where a level line runs over the land, from left to right.
pub fn stretches(rings: &[Vec<Pixel>], y: f32) -> impl Iterator<Item = (f32, f32)> + use<> {
    let mut crossings = Vec::new();
    for ring in rings {
        for (from, to) in edges(ring) {
            if (from.1 > y) != (to.1 > y) {
                crossings.push(from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1));
            }
        }
    }
    sorting::sort_by(&mut crossings, f32::total_cmp);
    (0..crossings.len() / 2).map(move |pair| (crossings[2 * pair], crossings[2 * pair + 1]))
}
