//! The menu. `first-paint.html` is a static copy of it, shown until the app has loaded.

use yew::prelude::*;

use crate::features::daily;
use crate::features::learn::NextLesson;
use crate::features::settings::LanguageField;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::store::{Slot, Store};
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::use_words;
use crate::widgets::{Banner, GameCard, NumberKeys};
use crate::widgets::{PageHeading, due_mark, waiting_mark};

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub today: Day,
}

#[component]
pub fn Menu(&MenuProps { today }: &MenuProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let played = store.history.daily(today).played().count();
    let waiting = use_stored(today, Waiting::read);
    let mark = |is_waiting: bool| is_waiting.then(|| waiting_mark(&words));
    let more = [
        (Route::Atlas, words.atlas()),
        (Route::Stats, words.statistics()),
        (Route::Sets, words.word_sets()),
        (Route::Settings, words.settings()),
    ];
    html! {
        <>
            <Banner />
            <main class="menu">
                <PageHeading text={words.app_name()} tab={words.app_name()} />
                <p class="welcome">{ words.menu_welcome() }</p>
                <div class="cards">
                    for game in Game::ALL {
                        <GameCard {game} route={Route::Game(game)} label={words.game_name(game)}
                            note={words.menu_invitation(game)} mark={mark(waiting.games[game as usize])} />
                    }
                </div>
                <div class="quieter">
                    <a class="today" href={Route::TODAY.href()}>
                        <b>{ words.todays_games() }{ " " }</b>
                        <span>{ words.menu_played_today(played) }{ mark(waiting.daily) }</span>
                    </a>
                    <a class="today two" href={Route::Two.href()}>
                        <b>{ words.play_together() }{ " " }</b>
                        <span>{ words.menu_two_note() }</span>
                    </a>
                </div>
                <nav class="more">
                    for (route, label) in more {
                        <a href={route.href()}>
                            { label }
                            if route == Route::Atlas && waiting.lesson {
                                { due_mark(&words) }
                            }
                        </a>
                    }
                </nav>
                <LanguageField />
                <NumberKeys routes={Vec::from(Game::ALL.map(Route::Game))} options={words.menu_keys()} />
            </main>
        </>
    }
}

/// Which of the menu's links lead to something that waits for the player.
struct Waiting {
    games: [bool; Game::ALL.len()],
    daily: bool,
    lesson: bool,
}

impl Waiting {
    fn read(store: &Store, &today: &Day) -> Self {
        let is_under_way = |game: Game| {
            let mut slots = game.variants().map(Slot::Variant).chain([Slot::Free(game)]);
            slots.any(|slot| store.is_waiting(slot))
        };
        Self {
            games: Game::ALL.map(is_under_way),
            daily: daily::is_waiting(store, today),
            lesson: NextLesson::is_due(store, today),
        }
    }
}
