//! Names on a map, placed so that none covers another.

use super::{Point, distance};
use crate::rules::countries::Country;

/// A longer name takes two lines.
const LONGEST_LINE: usize = 14;

/// In ems: a line's height, and the least space between two names side by side.
const LINE: f32 = 1.1;
const GAP: f32 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub country: Country,
    pub lines: Vec<String>,
    /// The height of its font.
    pub em: f32,
    pub centre: Point,
    /// The point to draw a line to, if the name had to be placed away from its country.
    pub points_at: Option<Point>,
}

impl Label {
    pub(super) fn new(country: Country, name: &str, em: f32, centre: Point) -> Self {
        let breaks = name.match_indices([' ', '-']).map(|(place, _)| place + 1);
        let middle = breaks
            .min_by_key(|place| place.abs_diff(name.len() / 2))
            .filter(|_| name.chars().count() > LONGEST_LINE);
        let lines = match middle.map(|place| name.split_at(place)) {
            Some((first, second)) => vec![first.trim_end().into(), second.into()],
            None => vec![name.into()],
        };
        Self {
            country,
            lines,
            em,
            centre,
            points_at: None,
        }
    }

    pub(super) fn patch(&self) -> Patch {
        let widths = self.lines.iter().map(|line| line.chars().map(width).sum());
        let width = (widths.fold(0.0, f32::max) + GAP) * self.em;
        let height = self.lines.len() as f32 * LINE * self.em;
        Patch {
            centre: self.centre,
            half: (width / 2.0, height / 2.0),
        }
    }

    /// Where its middle could go, to stand below, above or beside a ring round where it now is.
    pub(super) fn places_beside(&self, radius: f32) -> [Point; 4] {
        let Patch {
            centre: (x, y),
            half,
        } = self.patch();
        let (across, down) = (half.0 + radius, half.1 + radius);
        [
            (x, y + down),
            (x, y - down),
            (x + across, y),
            (x - across, y),
        ]
    }

    /// Each line with the height of its baseline.
    pub fn rows(&self) -> impl Iterator<Item = (&str, f32)> {
        let top = self.centre.1 - self.patch().half.1;
        let baseline = move |row: usize| top + (row as f32 * LINE + 0.88) * self.em;
        let lines = self.lines.iter().enumerate();
        lines.map(move |(row, line)| (line.as_str(), baseline(row)))
    }

    /// The point of its edge from which a line leads to what it names.
    pub fn edge_towards(&self, target: Point) -> Point {
        self.patch().nearest_to(target)
    }
}

/// A letter's rough width, in ems of a wide bold font.
fn width(letter: char) -> f32 {
    match letter {
        'm' | 'w' | 'M' | 'W' => 1.0,
        'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' | 'Ж' | 'М' | 'Ф' | 'Ш' | 'Щ' | 'Ю' => {
            1.0
        }
        'і' | 'ї' | 'І' | 'í' | 'ł' | 'i' | 'j' | 'l' | 'I' | 'r' | 't' | ' ' | '-' => 0.42,
        _ => 0.7,
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Patch {
    pub centre: Point,
    /// Half its width and half its height.
    pub half: (f32, f32),
}

impl Patch {
    pub fn square(centre: Point, half: f32) -> Self {
        Self {
            centre,
            half: (half, half),
        }
    }

    fn nearest_to(&self, (x, y): Point) -> Point {
        let Self { centre, half } = self;
        (
            x.max(centre.0 - half.0).min(centre.0 + half.0),
            y.max(centre.1 - half.1).min(centre.1 + half.1),
        )
    }

    /// Zero for a point inside it.
    pub fn distance_to(&self, point: Point) -> f32 {
        distance(self.nearest_to(point), point)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (self.centre.0 - other.centre.0).abs() < self.half.0 + other.half.0
            && (self.centre.1 - other.centre.1).abs() < self.half.1 + other.half.1
    }

    /// The share of this patch, from 0 to 1, that lies on one that it overlaps.
    pub fn share_on(&self, other: &Self) -> f32 {
        let common = |apart: f32, ours: f32, theirs: f32| {
            (ours + theirs - apart.abs()).min(2.0 * ours.min(theirs)) / (2.0 * ours)
        };
        common(self.centre.0 - other.centre.0, self.half.0, other.half.0)
            * common(self.centre.1 - other.centre.1, self.half.1, other.half.1)
    }

    pub fn holds(&self, other: &Self) -> bool {
        (self.centre.0 - other.centre.0).abs() + other.half.0 <= self.half.0
            && (self.centre.1 - other.centre.1).abs() + other.half.1 <= self.half.1
    }
}
