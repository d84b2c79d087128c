//! The habit report that ends a match against the Mind Reader, and "Forget me".

use yew::prelude::*;

use super::words;
use crate::browser::page;
use crate::rules::mind_reader::{Luck, Report};
use crate::rules::rps::{Match, Opponent, Throw};
use crate::ui::markup::{El, el};
use crate::ui::names::counted;
use crate::ui::store_handle::StoreHandle;
use crate::ui::widgets::{bar, button, table, table_row};

pub fn report(contest: &Match, store: &StoreHandle) -> Option<El> {
    if contest.progress().opponent != Opponent::MindReader {
        return None;
    }
    let report = Report::of(contest.exchanges());
    let total = contest.exchanges().len() as u32;
    let mut mix = el("ul.bars");
    for &throw in &Throw::ALL {
        mix = mix.child(bar(
            words::throw(throw),
            report.throws[throw as usize] as u32,
            total,
        ));
    }
    let mut rows = el("tbody");
    for reaction in &report.reactions {
        let row = table_row(words::after(reaction.after));
        rows = rows.child(reaction.shifts.iter().fold(row, |row, count| {
            row.child(el("td").text(count.to_string()))
        }));
    }
    let card = el("div.card.report")
        .child(el("h2").text("Your habits"))
        .child(el("p").text(findings(&report)))
        .child(mix)
        .child(table(&["Next throw", "Same", "Up", "Down"], rows))
        .child(el("p.note").text("Up is Rock to Paper to Scissors to Rock. Down is the other way."))
        .child(el("p").text(luck(&report)))
        .child(forget_me(store));
    Some(card)
}

fn findings(report: &Report) -> String {
    let mut findings = String::new();
    if let Some(throw) = report.favourite {
        findings += &format!(
            "You favour {} more than chance explains. ",
            words::throw(throw)
        );
    }
    for reaction in &report.reactions {
        if let Some(shift) = reaction.habit {
            findings += &format!(
                "{} you {} more often than chance explains. ",
                words::after(reaction.after),
                words::shifted(shift)
            );
        }
    }
    if findings.is_empty() {
        "No habit here stands out from chance.".into()
    } else {
        findings
    }
}

fn luck(report: &Report) -> String {
    let Luck {
        wins,
        losses,
        percent,
        beyond_luck,
    } = report.luck;
    if percent == 100 {
        return format!("You won {wins} and lost {losses}. Luck could explain it.");
    }
    let odds = counted(
        percent.into(),
        "Luck alone leaves a gap that wide in 1 match in 100, or fewer.",
        "Luck alone leaves a gap that wide in about # matches in 100.",
    );
    let verdict = match beyond_luck {
        false => "Luck could explain it.",
        true if wins > losses => "That is more than luck: you outplayed it.",
        true => "That is more than luck: it read you.",
    };
    format!("You won {wins} and lost {losses}. {odds} {verdict}")
}

pub fn forget_me(store: &StoreHandle) -> El {
    let count = store.read().memory().len();
    let remembered = match count {
        0 => "The Mind Reader remembers nothing of you.".into(),
        count => counted(
            count,
            "The Mind Reader remembers your last throw.",
            "The Mind Reader remembers your last # throws.",
        ),
    };
    let store = store.clone();
    let forget = Callback::from(move |_| {
        store.write().forget_me();
        // The button goes, so focus moves to the words that say so.
        page::focus(".forget p");
    });
    el("div.forget")
        .child(el("p").announced().takes_focus(false).text(remembered))
        .maybe((count > 0).then(|| {
            button("button.quiet", "forget")
                .text("Forget me")
                .onclick(forget)
        }))
}
