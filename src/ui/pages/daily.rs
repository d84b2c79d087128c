//! Today's three: how far the day has got, its streak, and its result to share.

use yew::prelude::*;

use crate::browser::page;
use crate::link::Route;
use crate::rules::daily::{Day, streak};
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;
use crate::store::{Record, Slot, Store};
use crate::ui::names::counted;
use crate::ui::widgets::{Share, art, element, figures, frame, link, text};

const TITLES: [&str; 3] = ["Country", "Number", "Mind Reader"];
const INVITATIONS: [&str; 3] = [
    "One country, five chances.",
    "0 to 100, seven chances.",
    "20 throws, and no peeking.",
];

pub fn view(store: &Store, today: Day) -> Html {
    let three = store.history().daily(today);
    let streak = streak(&store.history().complete_days(), today);
    let cards = Game::ALL.map(|game| {
        card(
            game,
            three[game as usize],
            store.is_begun(Slot::Daily(today, game)),
        )
    });

    frame(
        "sheet daily",
        "Today’s three",
        Html::default(),
        &[
            element(
                "p",
                "edition",
                &[
                    "Number ".into(),
                    html! { <b data-testid="daily-number">{ today.0.to_string() }</b> },
                    ". The same three for everyone, once a day.".into(),
                ],
            ),
            element("div", "cards", &cards),
            unfinished(store, Day(today.0 - 1)),
            figures(
                Some("daily-streak".into()),
                &[("Days in a row", streak.current), ("Best run", streak.best)],
            ),
            match three {
                [Some(country), Some(number), Some(throws)] => {
                    share(today, [country, number, throws])
                }
                _ => text(
                    "p",
                    "note",
                    "Finish all three, won or not, to keep your run going and share your day.",
                ),
            },
        ],
    )
}

fn card(game: Game, record: Option<Record>, begun: bool) -> Html {
    let note = match record {
        Some(record) => result(&record),
        None if begun => "Under way. Carry on.".into(),
        None => INVITATIONS[game as usize].into(),
    };
    html! {
        <a class={["choice ", game.key()].concat()} href={Route::DailyGame(game).href()}>
            { art("picture", &["game-", game.key()].concat()) }
            { record.map(|_| text("span", "done", "Done ")) }
            { text("span", "label", TITLES[game as usize]) }
            { text("span", "note", &note) }
        </a>
    }
}

/// The way back to a round that midnight interrupted.
fn unfinished(store: &Store, yesterday: Day) -> Html {
    let finished = store.history().daily(yesterday);
    let labels = [
        "Finish yesterday’s country",
        "Finish yesterday’s number",
        "Finish yesterday’s throws",
    ];
    let mut links = Vec::new();
    for game in Game::ALL {
        if finished[game as usize].is_none() && store.is_begun(Slot::Daily(yesterday, game)) {
            links.push(link(
                "button",
                &Route::Yesterday(game),
                labels[game as usize],
            ));
        }
    }
    if links.is_empty() {
        Html::default()
    } else {
        element("div", "row", &links)
    }
}

/// It spoils nothing, and makes sense read aloud.
fn result(record: &Record) -> String {
    let [count, lost] = record.figures;
    let result = match (record.mode.game(), record.outcome) {
        (Game::Hangman, Outcome::Won) => {
            counted(count.into(), "Found with # miss", "Found with # misses")
        }
        (Game::HighLow, Outcome::Won) => {
            counted(count.into(), "Found in # guess", "Found in # guesses")
        }
        (Game::Hangman | Game::HighLow, _) => "Not found".into(),
        (Game::Rps, Outcome::Won) => format!("Won {count} to {lost}"),
        (Game::Rps, Outcome::Tied) => format!("Tied {count} to {lost}"),
        (Game::Rps, Outcome::Lost) if count < lost => format!("Lost {count} to {lost}"),
        (Game::Rps, Outcome::Lost) => "Gave up".into(),
    };
    result + if record.helped { ", with help." } else { "." }
}

fn share(today: Day, three: [Record; 3]) -> Html {
    let mut lines = format!("Parlour daily, number {}\n", today.0);
    for (title, record) in TITLES.iter().zip(&three) {
        lines += &format!("{title}: {}\n", result(record));
    }
    lines += &page::address_of(&Route::Daily.href());
    element(
        "div",
        "card",
        &[
            text("h2", "", "Share your day"),
            html! { <pre class="share-text" data-testid="share-text">{ &lines }</pre> },
            html! { <Share text={lines} /> },
        ],
    )
}
