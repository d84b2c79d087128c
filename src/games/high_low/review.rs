//! The coach's review of a finished round.

use yew::prelude::*;

use super::remaining::runs;
use crate::rules::high_low::{self, Certainty, Round};
use crate::widgets::Details;
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub round: Round,
}

#[component]
pub fn Review(ReviewProps { round }: &ReviewProps) -> Html {
    let (words, review) = (use_words(), high_low::review(round));
    if review.steps.is_empty() {
        return html! {};
    }
    html! {
        <div class="card review">
            <h2>{ words.review_title() }</h2>
            <p data-testid="coach">{ summary(&review, round, &words) }</p>
            // With no mistake every row says Yes, so the table starts closed.
            <Details summary={words.review_each_guess()} starts_open={review.slip.is_some()}>
                <table>
                    <thead>
                        <tr>
                            <th>{ words.review_guess() }</th>
                            <th>{ words.review_left() }</th>
                            <th>{ words.review_certain() }</th>
                        </tr>
                    </thead>
                    <tbody>
                        for step in &review.steps {
                            <tr>
                                <th scope="row">{ words.digits(step.guess) }</th>
                                <td>{ words.digits(step.left) }</td>
                                <td>{ words.review_certainty(step.certainty) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
            </Details>
        </div>
    }
}

fn summary(review: &high_low::Review, round: &Round, words: &Words) -> AttrValue {
    let slip = review.slip.as_ref();
    match slip.and_then(|slip| Some((slip, review.steps.get(slip.index)?))) {
        None if round.gave_up() => words.review_abandoned(),
        None => words.review_flawless(),
        Some((slip, step)) if step.certainty == Certainty::Lucky => {
            words.review_lucky(step.guess, &runs(&slip.safe, words))
        }
        Some((slip, step)) => words.review_slip(step.guess, step.left, &runs(&slip.safe, words)),
    }
}
