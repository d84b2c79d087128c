//! Today's three: how far the day has got, its streak, and its result to share.

use yew::prelude::*;

use super::game_cards::{GameCard, NumberKeys};
use crate::browser::page;
use crate::link::Route;
use crate::rules::daily::{Day, streak};
use crate::rules::game::Game;
use crate::rules::outcome::Outcome;
use crate::store::{History, Record, Slot};
use crate::ui::store::use_store;
use crate::ui::widgets::{Figure, Frame, Share};
use crate::ui::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct DailyProps {
    pub today: Day,
    /// Those of today's and yesterday's rounds that have a move in them.
    pub begun: Vec<Slot>,
}

#[component]
pub fn Daily(&DailyProps { today, ref begun }: &DailyProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let three = store.history.daily(today);
    let streak = streak(&store.history.complete_days(), today);
    html! {
        <Frame title={words.todays_three()}>
            <main class="sheet daily">
                <p class="edition">
                    { words.daily_edition(&html! { <b data-testid="daily-number">{ today.0 }</b> }) }
                </p>
                <div class="cards">
                    for (game, record) in Game::DAILY.into_iter().zip(three) {
                        { card(game, record, begun.contains(&Slot::Daily(today, game)), &words) }
                    }
                </div>
                <NumberKeys routes={Vec::from(Game::DAILY.map(Route::DailyGame))}
                    options={words.daily_keys()} />
                { unfinished(Day(today.0 - 1), begun, &store.history, &words) }
                <dl class="figures">
                    <Figure term={words.daily_run()} value={streak.current} id="daily-streak" />
                    <Figure term={words.daily_best_run()} value={streak.best} />
                </dl>
                if let Some(text) = day_to_share(today, three, &words) {
                    <div class="card">
                        <h2>{ words.daily_share_title() }</h2>
                        <pre class="share-text" data-testid="share-text" translate="no">
                            { &text }
                        </pre>
                        <Share {text} />
                    </div>
                } else {
                    <p class="note">{ words.daily_to_go() }</p>
                }
            </main>
        </Frame>
    }
}

fn card(game: Game, record: Option<Record>, is_begun: bool, words: &Words) -> Html {
    let note = match &record {
        Some(record) => result(record, words),
        None if is_begun => words.daily_under_way(),
        None => words.daily_invitation(game),
    };
    let badge = record.map(|_| html! { <span class="done">{ words.daily_done() }{ " " }</span> });
    html! { <GameCard {game} route={Route::DailyGame(game)} label={words.daily_card(game)} {note} {badge} /> }
}

/// The way back to a round that midnight interrupted.
fn unfinished(yesterday: Day, begun: &[Slot], history: &History, words: &Words) -> Html {
    let finished = history.daily(yesterday);
    let is_open = |&game: &Game| {
        finished[game as usize].is_none() && begun.contains(&Slot::Daily(yesterday, game))
    };
    let games: Vec<_> = Game::DAILY.into_iter().filter(is_open).collect();
    html! {
        if !games.is_empty() {
            <div class="row">
                for game in games {
                    <a class="button" href={Route::Yesterday(game).href()}>
                        { words.daily_finish_yesterday(game) }
                    </a>
                }
            </div>
        }
    }
}

fn result(record: &Record, words: &Words) -> AttrValue {
    let [count, lost] = record.figures;
    match (record.mode.game(), record.outcome) {
        (Game::Hangman, Outcome::Won) => words.daily_found_country(count, record.helped),
        (Game::HighLow, Outcome::Won) => words.daily_found_number(count, record.helped),
        (Game::Hangman | Game::HighLow, _) => words.daily_not_found(record.helped),
        (Game::Rps, Outcome::Lost) if count >= lost => words.daily_gave_up(),
        (Game::Rps, outcome) => words.daily_match(outcome, count, lost),
    }
}

/// `None` until all three are finished.
fn day_to_share(
    today: Day,
    [country, number, throws]: [Option<Record>; 3],
    words: &Words,
) -> Option<AttrValue> {
    Some(words.daily_share(
        &today.0.to_string(),
        &result(&country?, words),
        &result(&number?, words),
        &result(&throws?, words),
        &page::address_of(&Route::Daily.href()),
    ))
}
