//! The page of duels: those under way, and the games in which to start one.

use yew::prelude::*;

use super::address::{new_route, route};
use super::saved;
use crate::browser::{clock, focus};
use crate::link::Route;
use crate::rules::duel::{Duel, Stage, Step};
use crate::rules::game::Game;
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Art, Details, Frame, GameCard, NumberKeys, waiting_mark};

#[component]
pub fn Duels() -> Html {
    let (store, words) = (use_store(), use_words());
    let duels = use_stored((), |store, ()| saved::all::<Duel>(store));
    let end = use_callback(store, |id, store| {
        store.write(|store| {
            if let Some(mut duel) = saved::get(store, id) {
                duel.apply(Step::End);
                saved::put(store, id, &duel, clock::now());
            }
        });
        focus::to_heading();
    });
    let (ended, open): (Vec<_>, Vec<_>) = duels.iter().partition(|(_, duel)| duel.is_ended);
    let (waiting, ours): (Vec<_>, Vec<_>) = open
        .into_iter()
        .partition(|(_, duel)| duel.stage == Stage::Wait);
    let open = [ours, waiting].concat();
    html! {
        <Frame title={words.duels_title()} back={Route::Two}>
            <main class="sheet lobby">
                if !open.is_empty() {
                    <h2>{ words.duels_yours() }</h2>
                    <ul class="duel-list" data-testid="duels">
                        { for open.into_iter().map(|(id, duel)| row(*id, duel, Some(&end), &words)) }
                    </ul>
                }
                <h2>{ words.duels_new() }</h2>
                <p>{ words.duels_rules() }</p>
                <div class="cards">
                    for game in Game::FOR_TWO {
                        <GameCard {game} route={new_route(game)} label={words.game_name(game)}
                            note={words.duel_invitation(game)} />
                    }
                </div>
                if !ended.is_empty() {
                    <Details summary={words.duels_ended()}>
                        <ul class="duel-list">
                            { for ended.into_iter().map(|(id, duel)| row(*id, duel, None, &words)) }
                        </ul>
                    </Details>
                }
                <NumberKeys routes={Vec::from(Game::FOR_TWO.map(new_route))} options={words.menu_keys()} />
            </main>
        </Frame>
    }
}

fn row(id: u64, duel: &Duel, end: Option<&Callback<u64>>, words: &Words) -> Html {
    let friend = words.friend_name(&duel.friend);
    html! {
        <li key={id}>
            <a class={classes!("choice", "row-link", duel.game.key())} href={route(duel.game, id).href()}>
                <Art class="picture" name={format!("game-{}", duel.game.key())} />
                <span class="label"><bdi translate="no">{ &friend }</bdi>{ " " }</span>
                <span class="note">
                    <span class="spoken">{ words.game_name(duel.game) }{ " " }</span>
                    <span class="sentence">{ words.duel_lead(duel) }</span>{ " " }
                    <span class="sentence">{ words.duel_standing(duel) }</span>{ " " }
                </span>
                <span class="badges">
                    if !duel.is_ended && duel.stage != Stage::Wait {
                        { waiting_mark(words) }
                    }
                </span>
            </a>
            if let Some(end) = end {
                <button class="quiet" type="button" data-testid="end-duel" onclick={end.reform(move |_| id)}>
                    { words.duel_end_short() }<span class="spoken">{ " " }{ &friend }</span>
                </button>
            }
        </li>
    }
}
