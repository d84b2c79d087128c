//! What lies inside a land's projected outlines.

use super::{Pixel, Point, point};
use crate::rules::sorting;

pub fn cover(rings: &[Vec<Pixel>], (x, y): Point) -> bool {
    stretches(rings, y).any(|(from, to)| (from..=to).contains(&x))
}

/// Where a level line runs over the land, from left to right.
pub fn stretches(rings: &[Vec<Pixel>], y: f32) -> impl Iterator<Item = (f32, f32)> + use<> {
    let mut crossings = Vec::new();
    for ring in rings {
        let ends = ring.iter().cycle().skip(1);
        for (from, to) in ring.iter().zip(ends).map(|(&a, &b)| (point(a), point(b))) {
            if (from.1 > y) != (to.1 > y) {
                crossings.push(from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1));
            }
        }
    }
    sorting::sort_by(&mut crossings, f32::total_cmp);
    (0..crossings.len() / 2).map(move |pair| (crossings[2 * pair], crossings[2 * pair + 1]))
}
