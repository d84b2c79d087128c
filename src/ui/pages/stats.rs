//! Statistics, for each game and each of its modes.

use yew::prelude::*;

use super::transfer::Transfer;
use crate::rules::game::Game;
use crate::store::{History, Mode, Tally};
use crate::ui::markup::{El, el};
use crate::ui::names::{self, counted};
use crate::ui::store_handle::StoreHandle;
use crate::ui::widgets::{bar, fact, figure, frame};

pub fn view(store: StoreHandle) -> El {
    let mut games = el("div.columns");
    for &game in &Game::ALL {
        games = games.child(game_section(store.read().history(), game));
    }
    let main = el("main.sheet.wide")
        .child(games)
        .child(html! { <Transfer {store} /> }.into());
    frame("Statistics", None, main)
}

fn game_section(history: &History, game: Game) -> El {
    let all = Tally::of_game(history, game);
    let records = history.records();
    let has_streaks = all.played == 0
        || records
            .iter()
            .any(|record| record.mode.game() == game && record.mode.has_streak());
    let played = el("dd")
        .test_id(&format!("played-{}", game.key()))
        .text(all.played.to_string());
    let mut section = el("section")
        .attr("class", format!("card {}", game.key()))
        .child(el("h2").text(names::game(game)))
        .child(headline(fact("Played", played), &all, has_streaks));
    for mode in Mode::all().filter(|&mode| mode.game() == game && mode == mode.counted_as()) {
        let tally = Tally::of_mode(history, mode);
        if tally.played > 0 {
            // Where there is only one mode so far, its figures are the game's.
            let figures = (tally.played < all.played)
                .then(|| headline(figure("Played", tally.played), &tally, mode.has_streak()));
            let heading = el("h3").text(names::mode(mode));
            section = section.child(
                el("div.mode")
                    .child(heading)
                    .maybe(figures)
                    .maybe(scores(&tally))
                    .child(chart(mode, &tally)),
            );
        }
    }
    section.maybe((all.played == 0).then(|| el("p.note").text("Finish a round and it shows here.")))
}

fn headline(played: El, tally: &Tally, can_be_won: bool) -> El {
    let figures = el("dl.figures").child(played);
    if !can_be_won {
        return figures;
    }
    figures
        .child(figure("Won", tally.won))
        .child(figure("Streak", tally.streak))
        .child(figure("Best streak", tally.best_streak))
}

fn scores(tally: &Tally) -> Option<El> {
    (tally.best_score > 0).then(|| {
        el("dl.figures")
            .child(figure("Best score", tally.best_score))
            .child(figure("Total score", tally.total_score))
    })
}

/// Each bar is that kind of result's share of the rounds played.
fn chart(mode: Mode, tally: &Tally) -> El {
    let mut chart = el("ul.bars");
    if mode.game() == Game::Rps {
        chart = chart.child(bar("Won", tally.won, tally.played)).child(bar(
            "Tied",
            tally.tied,
            tally.played,
        ));
    } else {
        let (first, one, many) = match mode.game() {
            Game::Hangman => (0, "# miss", "# misses"),
            _ => (1, "# guess", "# guesses"),
        };
        let last = tally
            .spread
            .iter()
            .rposition(|&rounds| rounds > 0)
            .unwrap_or_default();
        for count in first..last + 1 {
            chart = chart.child(bar(
                &counted(count, one, many),
                tally.spread[count],
                tally.played,
            ));
        }
    }
    chart.maybe((mode != Mode::Reverse).then(|| bar("Lost", tally.lost, tally.played)))
}
