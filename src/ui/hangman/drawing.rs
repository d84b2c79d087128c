//! The picture of the misses. It adds nothing to what the chances say in words.

use yew::prelude::*;

use crate::rules::hangman::Round;
use crate::rules::outcome::Outcome;
use crate::rules::words::Drawing;

/// `assets/art.svg` has `gallows-1` to `gallows-10`.
const STROKES: u8 = 10;

pub fn view(round: &Round, drawing: Drawing) -> Html {
    let (misses, chances) = (round.misses(), round.puzzle().chances.count());
    let mut parts = Vec::new();
    match drawing {
        Drawing::Gallows => {
            parts.push(part("sketch", "gallows-sketch", 0));
            parts.extend(
                (1..=strokes(misses, chances)).map(|stroke| part("stroke", "gallows-", stroke)),
            );
        }
        Drawing::Balloons => {
            // The outermost go first. One that has gone stays in the picture, to float off.
            let class = |balloon| {
                if balloon + misses > chances {
                    "balloon gone"
                } else {
                    "balloon"
                }
            };
            parts.extend(
                (1..=chances)
                    .rev()
                    .map(|balloon| part(class(balloon), "balloon-", balloon)),
            );
            parts.push(part("child", "child", 0));
            parts.push(part(
                "child",
                if round.outcome() == Some(Outcome::Lost) {
                    "child-oh"
                } else {
                    "child-smile"
                },
                0,
            ));
        }
    }
    html! { <svg class="drawing" viewBox="0 0 160 160" aria-hidden="true" data-testid="drawing">{ for parts }</svg> }
}

/// `number` ends the name of one of a series, and is 0 for any other part.
fn part(class: &'static str, name: &str, number: u8) -> Html {
    let href = if number == 0 {
        format!("#{name}")
    } else {
        format!("#{name}{number}")
    };
    html! { <use key={href.clone()} {class} href={href.clone()} /> }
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
