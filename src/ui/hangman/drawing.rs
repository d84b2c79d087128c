//! The picture of the misses. It adds nothing to what the chances say in words.

use yew::prelude::*;

use crate::rules::outcome::Outcome;
use crate::rules::words::Drawing;

/// `assets/art.svg` has `gallows-1` to `gallows-10`.
const STROKES: u8 = 10;

#[derive(Properties, PartialEq)]
pub struct PictureProps {
    pub drawing: Drawing,
    pub misses: u8,
    pub chances: u8,
    pub outcome: Option<Outcome>,
}

#[component]
pub fn Picture(props: &PictureProps) -> Html {
    html! {
        <svg class="drawing" viewBox="0 0 160 160" aria-hidden="true" data-testid="drawing">
            { match props.drawing {
                Drawing::Gallows => gallows(props),
                Drawing::Balloons => balloons(props),
            } }
        </svg>
    }
}

fn gallows(
    &PictureProps {
        misses, chances, ..
    }: &PictureProps,
) -> Html {
    html! {
        <>
            <use class="sketch" href="#gallows-sketch" />
            for stroke in 1..=strokes(misses, chances) {
                <use class="stroke" key={stroke} href={format!("#gallows-{stroke}")} />
            }
        </>
    }
}

/// The outermost go first. One that has gone stays in the picture, to float off.
fn balloons(
    &PictureProps {
        misses,
        chances,
        outcome,
        ..
    }: &PictureProps,
) -> Html {
    let face = if outcome == Some(Outcome::Lost) {
        "#child-oh"
    } else {
        "#child-smile"
    };
    html! {
        <>
            for balloon in (1..=chances).rev() {
                <use class={classes!("balloon", (balloon + misses > chances).then_some("gone"))}
                    href={format!("#balloon-{balloon}")} />
            }
            <use class="child" href="#child" />
            <use class="child" href={face} />
        </>
    }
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
