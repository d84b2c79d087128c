//! Two players' choice of game, with their score and their names.

use yew::prelude::*;

use super::names::{NameFields, Names, use_player_names};
use super::scoreboard::Scoreboard;
use crate::browser::clock;
use crate::link::Route;
use crate::rules::game::Game;
use crate::rules::party::Series;
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::use_words;
use crate::widgets::{Frame, RowLink, waiting_mark};
use crate::widgets::{GameCard, NumberKeys};

#[component]
pub fn Lobby() -> Html {
    let (store, words) = (use_store(), use_words());
    let (player_names, keep_player_names) = use_player_names();
    let series = use_stored((), |store, ()| store.get::<Series>("").unwrap_or_default());
    // The match that "New match" replaced, kept so that the same button can undo that.
    let replaced = use_state(|| None::<Series>);
    let is_new = *series == Series::default();
    let swap = use_callback(
        (store, series.clone(), replaced.clone()),
        move |_, (store, series, replaced)| {
            let wanted = (**replaced).clone().filter(|_| is_new).unwrap_or_default();
            store.write(|store| store.put("", &wanted, clock::now()));
            replaced.set(Some((**series).clone()));
        },
    );

    let mark = |game| {
        series
            .bout(game)
            .filter(|bout| bout.winner().is_none())
            .map(|_| waiting_mark(&words))
    };
    html! {
        <Frame title={words.play_together()}>
            <main class="sheet lobby">
                <Scoreboard names={Names::new(&player_names, false, &words)} score={series.score} />
                <div class="cards">
                    for game in Game::FOR_TWO {
                        <GameCard {game} route={Route::TwoGame(game)} label={words.game_name(game)}
                            note={words.two_invitation(game)} mark={mark(game)} />
                    }
                </div>
                <RowLink route={Route::Teams(String::new())} picture="cup" label={words.teams_title()}
                    note={words.teams_invitation()} />
                <div class="row player-names">
                    <NameFields {player_names} on_change={keep_player_names} />
                    if !is_new || replaced.is_some() {
                        <button class="button" type="button" data-testid="new-match" onclick={swap}>
                            { if is_new { words.new_match_undo() } else { words.new_match() } }
                        </button>
                    }
                </div>
                <NumberKeys routes={Vec::from(Game::FOR_TWO.map(Route::TwoGame))}
                    options={words.menu_keys()} />
            </main>
        </Frame>
    }
}
