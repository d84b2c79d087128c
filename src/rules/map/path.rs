//! Writing SVG path data.

use std::fmt::Write;

use super::projection::Pixel;

/// Closed outlines, each as a move and then relative steps.
pub fn of(rings: &[Vec<Pixel>]) -> String {
    let mut path = String::new();
    rings.iter().for_each(|ring| add_ring(&mut path, ring));
    path
}

fn add_ring(path: &mut String, ring: &[Pixel]) {
    let Some(mut last) = ring.first().copied() else {
        return;
    };
    add(path, 'M', last);
    let mut steps = 0;
    for &pixel in ring {
        if pixel != last {
            let step = (pixel.0.wrapping_sub(last.0), pixel.1.wrapping_sub(last.1));
            add(path, if steps == 0 { 'l' } else { ' ' }, step);
            last = pixel;
            steps += 1;
        }
    }
    // An atoll rounds away to nothing, and would leave its country without a shape.
    if steps < 3 {
        path.push_str("h1v1h-1");
    }
    path.push('z');
}

fn add(path: &mut String, command: char, (x, y): Pixel) {
    path.push(command);
    // Writing to a `String` cannot fail.
    let _ = write!(path, "{x} {y}");
}
