//! Reading `assets/map.txt`. After its title, each line is a word and whole numbers, with angles
//! in fortieths of a degree:
//!
//! | Line | Meaning |
//! | --- | --- |
//! | `arc X Y DX DY …` | A coast or border: a longitude and latitude, then steps |
//! | `country CODE X Y REACH SIZE X Y` | The rings below are this country's; see [`Frame`] |
//! | `land` | The rings below are no country's |
//! | `ring A B …` | A closed outline of arcs, counted from 1; a negative one runs backwards |
//! | `capital X Y` | Where that country's capital is |
//! | `speck X Y` | One of its islands that is too small to draw to scale |
//! | `end` | Nothing was cut off |
//!
//! Both sides of a border use the same arc, so they meet exactly.

use super::projection::{DEGREE, Place};
use super::{Frame, Land, Map};
use crate::rules::countries::{Code, Country};

const TITLE: &str = "Parlour map 1.";
const UNIT: f32 = DEGREE / 40.0;

impl Map {
    /// `None` for anything but a whole map, such as half a download or a server's error page.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.strip_prefix(TITLE)?.split('\n');
        lines.next();
        let mut arcs = Vec::new();
        let mut lands: Vec<Land> = Vec::new();
        for line in lines {
            let mut words = line.trim_ascii_end().split(' ');
            match words.next()? {
                "arc" => arcs.push(arc(&numbers(words)?)),
                "country" => lands.push(land(Some(frame(words.next()?, &numbers(words)?)?))),
                "land" => lands.push(land(None)),
                "ring" => lands.last_mut()?.rings.push(ring(&numbers(words)?, &arcs)?),
                "capital" => lands.last_mut()?.frame.as_mut()?.capital = only_place(words)?,
                "speck" => lands.last_mut()?.specks.push(only_place(words)?),
                "end" => return Some(Self { lands }),
                _ => return None,
            }
        }
        None
    }
}

fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<i32>> {
    let mut numbers = Vec::new();
    for word in words {
        numbers.push(word.parse().ok()?);
    }
    Some(numbers)
}

fn place(x: i32, y: i32) -> Place {
    Place {
        longitude: x as f32 * UNIT,
        latitude: y as f32 * UNIT,
    }
}

fn only_place<'a>(words: impl Iterator<Item = &'a str>) -> Option<Place> {
    match numbers(words)?[..] {
        [x, y] => Some(place(x, y)),
        _ => None,
    }
}

fn arc(steps: &[i32]) -> Vec<Place> {
    let (mut x, mut y) = (0_i32, 0_i32);
    let mut places = Vec::new();
    for &[dx, dy] in steps.as_chunks().0 {
        (x, y) = (x.wrapping_add(dx), y.wrapping_add(dy));
        places.push(place(x, y));
    }
    places
}

fn ring(numbers: &[i32], arcs: &[Vec<Place>]) -> Option<Vec<Place>> {
    let mut places = Vec::new();
    for &number in numbers {
        let arc = arcs.get((number.unsigned_abs() as usize).checked_sub(1)?)?;
        for step in 0..arc.len() {
            let backwards = arc.len() - 1 - step;
            places.push(*arc.get(if number < 0 { backwards } else { step })?);
        }
    }
    Some(places)
}

fn frame(code: &str, numbers: &[i32]) -> Option<Frame> {
    let &[x, y, reach, size, spot_x, spot_y] = numbers else {
        return None;
    };
    Some(Frame {
        country: Country::from_code(Code::parse(code)?)?,
        centre: place(x, y),
        reach: reach as f32 * UNIT,
        size: size as f32 * UNIT,
        spot: place(spot_x, spot_y),
        capital: place(spot_x, spot_y),
    })
}

fn land(frame: Option<Frame>) -> Land {
    Land {
        frame,
        rings: Vec::new(),
        specks: Vec::new(),
    }
}
