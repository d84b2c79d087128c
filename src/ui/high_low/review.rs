//! The coach's review of a finished round.

use super::words::runs;
use crate::rules::high_low::{self, Round, Verdict};
use crate::ui::markup::{El, el};
use crate::ui::names::number;
use crate::ui::widgets::{table, table_row};

pub fn review(round: &Round) -> Option<El> {
    let review = high_low::review(round);
    if review.steps.is_empty() {
        return None;
    }
    let slip = review
        .slip
        .as_ref()
        .and_then(|slip| Some((slip, review.steps.get(slip.index)?)));
    let summary = match slip {
        None => "Every guess kept a win certain. Well played.".into(),
        Some((slip, step)) => format!(
            "Guess {} ({}) gave the certainty away. To keep it you needed {}.",
            slip.index + 1,
            number(step.guess),
            runs(&slip.safe)
        ),
    };
    let mut rows = el("tbody");
    for (step, turn) in review.steps.iter().zip(round.turns()) {
        let certain = match (step.certain_before, step.certain_after) {
            (_, true) => "Yes",
            (true, false) if turn.verdict == Verdict::Correct => "No, but lucky",
            (true, false) => "No, given away",
            (false, false) => "No",
        };
        let row = table_row(&number(step.guess)).child(el("td").text(number(step.left_before)));
        rows = rows.child(row.child(el("td").text(certain)));
    }
    let card = el("div.card.review")
        .child(el("h2").text("The coach’s review"))
        .child(el("p").text(summary));
    Some(card.child(table(
        &["Guess", "Numbers left", "Win still certain?"],
        rows,
    )))
}
