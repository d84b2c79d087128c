//! The coach's review of a finished round.

use yew::prelude::*;

use super::remaining::runs;
use crate::rules::high_low::{Round, Verdict, review};
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub round: Round,
}

#[component]
pub fn Review(ReviewProps { round }: &ReviewProps) -> Html {
    let (words, review) = (use_words(), review(round));
    if review.steps.is_empty() {
        return html! {};
    }
    let slip = review
        .slip
        .as_ref()
        .and_then(|slip| Some((slip, review.steps.get(slip.index)?)));
    let summary = match slip {
        None => words.review_flawless(),
        Some((slip, step)) => {
            words.review_slip(slip.index + 1, step.guess, &runs(&slip.safe, &words))
        }
    };
    let rows = review.steps.iter().zip(round.turns()).map(|(step, turn)| {
        let certain = match (step.certain_before, step.certain_after) {
            (_, true) => words.review_kept(),
            (true, false) if turn.verdict == Verdict::Correct => words.review_lucky(),
            (true, false) => words.review_given_away(),
            (false, false) => words.review_gone(),
        };
        html! {
            <tr>
                <th scope="row">{ words.digits(step.guess) }</th>
                <td>{ words.digits(step.left_before) }</td>
                <td>{ certain }</td>
            </tr>
        }
    });
    html! {
        <div class="card review">
            <h2>{ words.review_title() }</h2>
            <p>{ summary }</p>
            <table>
                <thead>
                    <tr>
                        <th>{ words.review_guess() }</th>
                        <th>{ words.review_left() }</th>
                        <th>{ words.review_certain() }</th>
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
        </div>
    }
}
