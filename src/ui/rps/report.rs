//! The habit report that ends a match against the Mind Reader, and "Forget me".

use yew::prelude::*;

use super::words;
use crate::browser::page;
use crate::rules::mind_reader::Report;
use crate::rules::rps::{Match, Opponent, Throw};
use crate::ui::names::counted;
use crate::ui::store_handle::StoreHandle;
use crate::ui::widgets::{bar, button, element, table, text};

pub fn report(contest: &Match, store: &StoreHandle) -> Html {
    if contest.progress().opponent != Opponent::MindReader {
        return Html::default();
    }
    let report = Report::of(contest.exchanges());
    let total = contest.exchanges().len() as u32;
    let mix = Throw::ALL.map(|throw| {
        let count = report.throws[throw as usize] as u32;
        bar(words::throw(throw), count, total, &count.to_string())
    });
    let mut rows = Vec::new();
    for reaction in report.reactions {
        let mut row = vec![words::after(reaction.after).into()];
        row.extend(reaction.shifts.iter().map(usize::to_string));
        rows.push(row);
    }
    element(
        "div",
        "card report",
        &[
            text("h2", "", "Your habits"),
            text("p", "", &findings(&report)),
            element("ul", "bars", &mix),
            table(&["Next throw", "Same", "Up", "Down"], &rows),
            text(
                "p",
                "note",
                "Up is Rock to Paper to Scissors to Rock. Down is the other way.",
            ),
            text("p", "", &luck(&report)),
            forget_me(store),
        ],
    )
}

fn findings(report: &Report) -> String {
    let mut findings = String::new();
    if let Some(throw) = report.favourite {
        findings += &format!(
            "You favour {} more than chance explains. ",
            words::throw(throw)
        );
    }
    for reaction in report.reactions {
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
    let luck = report.luck;
    let verdict = match luck.beyond_luck {
        false => "Luck could explain that.",
        true if luck.wins > luck.losses => "That is more than luck: you outplayed it.",
        true => "That is more than luck: it read you.",
    };
    format!(
        "You won {} and lost {}. Luck alone leaves a gap at least that wide in {} matches in 100. {verdict}",
        luck.wins,
        luck.losses,
        if luck.percent == 1 {
            "at most 1".into()
        } else {
            format!("about {}", luck.percent)
        },
    )
}

pub fn forget_me(store: &StoreHandle) -> Html {
    let remembered = match store.read().memory().len() {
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
        // The button may go, and focus with it.
        page::focus(".selector h2");
    });
    element(
        "div",
        "forget",
        &[
            html! { <p role="status">{ remembered }</p> },
            button("quiet", "forget", "Forget me", forget),
        ],
    )
}
