//! The picture of the misses. It adds nothing to what the chances say in words.

use crate::rules::hangman::Round;
use crate::rules::outcome::Outcome;
use crate::rules::words::Drawing;
use crate::ui::markup::{El, el};

/// `assets/art.svg` has `gallows-1` to `gallows-10`.
const STROKES: u8 = 10;

pub fn view(round: &Round, drawing: Drawing) -> El {
    let (misses, chances) = (round.misses(), round.puzzle().chances.count());
    let mut picture = el("svg.drawing")
        .attr("viewBox", "0 0 160 160")
        .decorative()
        .test_id("drawing");
    let part = |selector, name: &str| el(selector).attr("href", name);
    if drawing == Drawing::Gallows {
        picture = picture.child(part("use.sketch", "#gallows-sketch"));
        for stroke in 1..=STROKES {
            let drawn = stroke <= strokes(misses, chances);
            picture =
                picture.maybe(drawn.then(|| part("use.stroke", &format!("#gallows-{stroke}"))));
        }
        return picture;
    }
    // The outermost go first. One that has gone stays in the picture, to float off.
    for balloon in (1..=chances).rev() {
        let selector = if balloon + misses > chances {
            "use.balloon.gone"
        } else {
            "use.balloon"
        };
        picture = picture.child(part(selector, &format!("#balloon-{balloon}")));
    }
    let face = if round.outcome() == Some(Outcome::Lost) {
        "#child-oh"
    } else {
        "#child-smile"
    };
    picture
        .child(part("use.child", "#child"))
        .child(part("use.child", face))
}

fn strokes(misses: u8, chances: u8) -> u8 {
    STROKES * misses / chances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gallows_grows_with_every_miss_and_is_complete_on_the_last() {
        for chances in 3..=10 {
            let drawn: Vec<_> = (0..=chances)
                .map(|misses| strokes(misses, chances))
                .collect();
            assert!(drawn.windows(2).all(|pair| pair[0] < pair[1]));
            assert_eq!((drawn[0], drawn[usize::from(chances)]), (0, STROKES));
        }
    }
}
