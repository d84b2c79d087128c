//! The gallows or the balloons. They are decorative: the text says all that they show.

use yew::prelude::*;

use crate::rules::outcome::Outcome;
use crate::rules::sets::Drawing;
use crate::widgets::weather;

/// `assets/art.svg` has `gallows-1` to `gallows-10`.
const STROKES: u8 = 10;
/// The stroke that draws the head. Earlier strokes draw the frame.
const HEAD: u8 = 5;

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
            if let Some(name) = props.outcome.and_then(weather) {
                <g class="weather"><use href={format!("#{name}")} /></g>
            }
            { match props.drawing {
                Drawing::Gallows => gallows(props),
                Drawing::Balloons => balloons(props),
            } }
        </svg>
    }
}

/// After a win, a figure that is whole and free takes the place of the one on the rope.
fn gallows(props: &PictureProps) -> Html {
    let drawn = strokes(props.misses, props.chances);
    html! {
        <>
            <use class="sketch" href="#frame-sketch" />
            <g>
                for stroke in 1..=drawn.min(HEAD - 1) {
                    { gallows_stroke(stroke) }
                }
            </g>
            <g class="figure">
                <use class="sketch" href="#figure-sketch" />
                for stroke in HEAD..=drawn {
                    { gallows_stroke(stroke) }
                }
                if props.outcome == Some(Outcome::Lost) && drawn >= HEAD {
                    <use class="sigh" href="#figure-sigh" />
                }
            </g>
            if props.outcome == Some(Outcome::Won) {
                <g class="free">
                    <use class="leg" href="#free-left-leg" />
                    <use class="leg" href="#free-right-leg" />
                    <use href="#free" />
                </g>
            }
        </>
    }
}

fn gallows_stroke(stroke: u8) -> Html {
    html! { <use class="stroke" key={stroke} href={format!("#gallows-{stroke}")} /> }
}

/// Each miss loses a balloon, the outermost first. A lost one stays in the markup so that it can
/// float off. After a win, the remaining balloons lift the child.
fn balloons(props: &PictureProps) -> Html {
    let PictureProps {
        misses, chances, ..
    } = *props;
    let face = if props.outcome == Some(Outcome::Lost) {
        "#child-oh"
    } else {
        "#child-smile"
    };
    html! {
        <>
            <use class="meadow" href="#meadow" />
            <g class="flight">
                for balloon in (1..=chances).rev() {
                    <use class={classes!("balloon", (balloon + misses > chances).then_some("gone"))}
                        href={format!("#balloon-{balloon}")} />
                }
                <use class="child" href="#child" />
                <use class="child" href={face} />
            </g>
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
