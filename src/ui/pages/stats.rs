//! Statistics, for each game and each of its modes.

use yew::prelude::*;

use super::transfer::Transfer;
use crate::rules::game::Game;
use crate::store::{History, Mode, Tally};
use crate::ui::names::{self, counted, number};
use crate::ui::store_handle::PageProps;
use crate::ui::widgets::{bar, element, figures, frame, text};

#[component]
pub fn Stats(props: &PageProps) -> Html {
    let games = Game::ALL.map(|game| game_section(props.store.read().history(), game));
    frame(
        "sheet wide",
        "Statistics",
        Html::default(),
        &[
            element("div", "columns", &games),
            html! { <Transfer store={props.store.clone()} /> },
        ],
    )
}

fn game_section(history: &History, game: Game) -> Html {
    let all = Tally::of_game(history, game);
    let mut parts = vec![
        text("h2", "", names::game(game)),
        headline(Some(["played-", game.key()].concat()), &all, true),
    ];
    for mode in Mode::all().filter(|&mode| mode.game() == game && mode == mode.counted_as()) {
        let tally = Tally::of_mode(history, mode);
        if tally.played > 0 {
            parts.push(element(
                "div",
                "mode",
                &[
                    text("h3", "", names::mode(mode)),
                    // Where there is only one mode so far, the game's own figures are these.
                    if tally.played < all.played {
                        headline(None, &tally, mode.has_streak())
                    } else {
                        Html::default()
                    },
                    scores(&tally),
                    chart(mode, &tally),
                ],
            ));
        }
    }
    if all.played == 0 {
        parts.push(text("p", "note", "Finish a round and it shows here."));
    }
    element(
        "section",
        ["card hangman", "card high-low", "card rps"][game as usize],
        &parts,
    )
}

fn headline(id: Option<String>, tally: &Tally, can_be_won: bool) -> Html {
    let all = [
        ("Played", tally.played),
        ("Won", tally.won),
        ("Streak", tally.streak),
        ("Best streak", tally.best_streak),
    ];
    figures(id, if can_be_won { &all } else { &all[..1] })
}

fn scores(tally: &Tally) -> Html {
    match tally.best_score {
        0 => Html::default(),
        best => figures(
            None,
            &[("Best score", best), ("Total score", tally.total_score)],
        ),
    }
}

fn chart(mode: Mode, tally: &Tally) -> Html {
    let mut rows = Vec::new();
    let last = tally
        .spread
        .iter()
        .rposition(|&rounds| rounds > 0)
        .unwrap_or_default();
    match mode.game() {
        Game::Hangman => rows.extend(
            (0..=last).map(|count| (counted(count, "# miss", "# misses"), tally.spread[count])),
        ),
        Game::HighLow => rows.extend(
            (1..=last).map(|count| (counted(count, "# guess", "# guesses"), tally.spread[count])),
        ),
        Game::Rps => rows.extend([("Won".into(), tally.won), ("Tied".into(), tally.tied)]),
    }
    if mode != Mode::Reverse {
        rows.push(("Lost".into(), tally.lost));
    }
    let most = rows.iter().map(|row| row.1).max().unwrap_or_default();
    let bars: Vec<Html> = rows
        .iter()
        .map(|(label, rounds)| bar(label, *rounds, most, &number(*rounds)))
        .collect();
    element("ul", "bars", &bars)
}
