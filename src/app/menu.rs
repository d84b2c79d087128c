//! The menu. `web/first-paint.html` is its twin, shown until the app has loaded.

use yew::prelude::*;

use crate::features::settings::LanguageField;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::store::Slot;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{GameCard, NumberKeys};
use crate::widgets::{PageHeading, due_mark, waiting_mark};

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub today: Day,
    /// The slots in which a round is under way.
    pub waiting: Vec<Slot>,
}

#[component]
pub fn Menu(props: &MenuProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let played = store.history.daily(props.today).played().count();
    let waits = |route: &Route| props.waiting.iter().any(|&slot| entrance(slot) == *route);
    let mark = |route| waits(&route).then(|| waiting_mark(&words));
    let is_lesson_due = store.learning.due.is_some_and(|due| due <= props.today);
    let more = [
        (Route::Atlas, words.atlas()),
        (Route::Stats, words.statistics()),
        (Route::Sets, words.word_sets()),
        (Route::Settings, words.settings()),
    ];
    html! {
        <main class="menu">
            <PageHeading text={words.app_name()} tab={words.app_name()} />
            <p class="welcome">{ words.menu_welcome() }</p>
            <div class="cards">
                for game in Game::ALL {
                    <GameCard {game} route={Route::free_play(game)} label={words.game_name(game)}
                        note={words.menu_invitation(game)} mark={mark(Route::free_play(game))} />
                }
            </div>
            <div class="quieter">
                <a class="today" href={Route::Daily.href()}>
                    <b>{ words.todays_three() }{ " " }</b>
                    <span>{ words.menu_played_today(played) }{ mark(Route::Daily) }</span>
                </a>
                <a class="today two" href={Route::Two.href()}>
                    <b>{ words.two_players() }{ " " }</b>
                    <span>{ words.menu_two_note() }</span>
                </a>
            </div>
            <nav class="more">
                for (route, label) in more {
                    <a href={route.href()}>
                        { label }
                        if route == Route::Atlas && is_lesson_due {
                            { due_mark(&words) }
                        }
                    </a>
                }
            </nav>
            <LanguageField />
            <NumberKeys routes={Vec::from(Game::ALL.map(Route::free_play))} options={words.menu_keys()} />
        </main>
    }
}

/// The menu's link that leads towards a slot.
fn entrance(slot: Slot) -> Route {
    match slot {
        Slot::Free(game) => Route::free_play(game),
        Slot::Liar | Slot::Reverse => Route::HighLow,
        Slot::Daily(..) => Route::Daily,
        Slot::Link(_) | Slot::Nowhere => Route::Unknown,
    }
}
