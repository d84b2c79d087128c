//! Today's three: how far the day has got, its streak, and its result to share.

use super::game_cards;
use crate::browser::page;
use crate::link::Route;
use crate::rules::daily::{Day, streak};
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;
use crate::store::{Record, Slot, Store};
use crate::ui::markup::{El, el};
use crate::ui::names::counted;
use crate::ui::widgets::{fact, figure, frame, key_badge, link, share};

static ROUTES: [Route; 3] = [
    Route::DailyGame(Game::Hangman),
    Route::DailyGame(Game::HighLow),
    Route::DailyGame(Game::Rps),
];
const OPTIONS: &str =
    "That key is no option. Press 1 for the country, 2 for the number or 3 for the Mind Reader.";
const TITLES: [&str; 3] = ["Country", "Number", "Mind Reader"];
const INVITATIONS: [&str; 3] = [
    "One country, five chances.",
    "0 to 100, seven chances.",
    "20 throws, and no peeking.",
];

const YESTERDAYS: [&str; 3] = [
    "Finish yesterday’s country",
    "Finish yesterday’s number",
    "Finish yesterday’s throws",
];

pub fn view(store: &Store, today: Day) -> El {
    let three = store.history().daily(today);
    let streak = streak(&store.history().complete_days(), today);
    let edition = el("p.edition")
        .text("Number ")
        .child(el("b").test_id("daily-number").text(today.0.to_string()))
        .text(". The same three for everyone, once a day.");
    let mut cards = el("div.cards");
    for &game in &Game::ALL {
        cards = cards.child(card(
            game,
            three[game as usize].as_ref(),
            store.is_begun(Slot::Daily(today, game)),
        ));
    }
    let current = fact(
        "Days in a row",
        el("dd")
            .test_id("daily-streak")
            .text(streak.current.to_string()),
    );
    let to_go = || {
        el("p.note")
            .text("Finish all three, won or not, to keep your run going and share your day.")
    };

    let main = el("main.sheet.daily")
        .child(edition)
        .child(cards)
        .child(game_cards::keys(&ROUTES, OPTIONS))
        .maybe(unfinished(store, Day(today.0 - 1)))
        .child(
            el("dl.figures")
                .child(current)
                .child(figure("Best run", streak.best)),
        )
        .child(day_to_share(today, &three).unwrap_or_else(to_go));
    frame("Today’s three", None, main)
}

fn card(game: Game, record: Option<&Record>, begun: bool) -> El {
    let note = match record {
        Some(record) => result(record),
        None if begun => "Under way. Carry on.".into(),
        None => INVITATIONS[game as usize].into(),
    };
    let place = game as usize;
    let badge = record.map_or_else(|| key_badge(place), |_| el("span.done").text("Done "));
    game_cards::card(game, &ROUTES[place], badge, TITLES[place], &note)
}

/// The way back to a round that midnight interrupted.
fn unfinished(store: &Store, yesterday: Day) -> Option<El> {
    let finished = store.history().daily(yesterday);
    let mut links = None;
    for &game in &Game::ALL {
        if finished[game as usize].is_none() && store.is_begun(Slot::Daily(yesterday, game)) {
            let link = link("a.button", &Route::Yesterday(game)).text(YESTERDAYS[game as usize]);
            links = Some(links.unwrap_or_else(|| el("div.row")).child(link));
        }
    }
    links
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

/// `None` until all three are finished.
fn day_to_share(today: Day, three: &[Option<Record>; 3]) -> Option<El> {
    let mut lines = format!("Parlour daily, number {}\n", today.0);
    for (title, record) in TITLES.iter().zip(three) {
        lines += &format!("{title}: {}\n", result(record.as_ref()?));
    }
    lines += &page::address_of(&Route::Daily.href());
    let card = el("div.card").child(el("h2").text("Share your day"));
    Some(
        card.child(el("pre.share-text").test_id("share-text").text(&lines))
            .child(share(lines)),
    )
}
