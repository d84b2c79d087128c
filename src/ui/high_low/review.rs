//! The coach's review of a finished round.

use yew::prelude::*;

use super::words::runs;
use crate::rules::high_low::{self, Round, Verdict};
use crate::ui::names::number;
use crate::ui::widgets::{element, table, text};

pub fn review(round: &Round) -> Html {
    let review = high_low::review(round);
    if review.steps.is_empty() {
        return Html::default();
    }
    let slip = review
        .slip
        .as_ref()
        .and_then(|slip| Some((slip, review.steps.get(slip.index)?)));
    let summary = match slip {
        None => "Every guess kept a win certain. Well played.".into(),
        Some((slip, step)) => format!(
            "Guess {}, {}, gave the certainty away. To keep it you needed {}.",
            slip.index + 1,
            number(step.guess),
            runs(&slip.safe)
        ),
    };
    let mut rows = Vec::new();
    for (step, turn) in review.steps.iter().zip(round.turns()) {
        let certain = match (step.certain_before, step.certain_after) {
            (_, true) => "Yes",
            (true, false) if turn.verdict == Verdict::Correct => "No, but lucky",
            (true, false) => "No, given away",
            (false, false) => "No",
        };
        rows.push(vec![
            number(step.guess),
            number(step.left_before),
            certain.into(),
        ]);
    }
    element(
        "div",
        "card review",
        &[
            text("h2", "", "The coach’s review"),
            text("p", "", &summary),
            table(&["Guess", "Numbers left", "Win still certain?"], &rows),
        ],
    )
}
