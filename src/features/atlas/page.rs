//! The atlas page: links to today's lesson and the tests, the map and the list.

use yew::prelude::*;

use super::layer::{Layer, LayerTiles, class_of};
use super::list::List;
use crate::features::learn;
use crate::games::hangman::meetings;
use crate::link::Route;
use crate::rules::game::Game;
use crate::rules::hangman::{Atlas, Standing};
use crate::rules::map::Tap;
use crate::widgets::map::{Focus, Names, Paint, ZoomMap};
use crate::widgets::place::{use_place, use_place_state};
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::use_words;
use crate::widgets::{CardDialog, Frame};

const STANDINGS: [Standing; 3] = [Standing::Known, Standing::Seen, Standing::Unseen];

#[component]
pub fn AtlasPage() -> Html {
    let (store, words) = (use_store(), use_words());
    use_place();
    let today = learn::use_study_day();
    let lessons = use_stored(today, |store, &day| learn::world_today(store, day));
    let (knowledge, left) = &*lessons;
    let layers = use_memo(
        (store.history.clone(), lessons.clone()),
        |(history, lessons)| Layer::all(&Atlas::of(&meetings(history)), &lessons.0),
    );
    let kind = use_place_state("layer", || Layer::fullest(&*layers));
    let on_pick = use_callback(kind.setter(), |chosen, kind| kind.set(chosen));
    let layer = layers
        .iter()
        .find(|layer| layer.kind == *kind)
        .unwrap_or(&layers[0]);

    let card = use_place_state("card", || None);
    let on_change = use_callback(card.setter(), |country, card| card.set(country));
    let on_open = use_callback(card.setter(), |country, card| card.set(Some(country)));
    let on_tap = use_callback(card.setter(), |tap, card| {
        if let Tap::On(country, _) = tap {
            card.set(Some(country));
        }
    });

    let [known, seen, unseen] = STANDINGS.map(|standing| layer.count(standing));
    html! {
        <Frame title={words.atlas()}>
            <main class="sheet atlas">
                <div class="lesson-links">
                    <a class="button primary" data-testid="learn" href={Route::LESSON.href()}>
                        <b>{ words.learn_title() }{ " " }</b>
                        <span>
                            { if knowledge.answer_count() == 0 { words.learn_invitation() } else { words.learn_left_today(*left) } }
                        </span>
                    </a>
                    <a class="button" data-testid="tests" href={Route::Tests.href()}>{ words.tests_title() }</a>
                </div>
                <div class="world-side">
                    <ZoomMap is_kept=true focus={Focus::World} paint={Paint::by(|country| layer.class(country))}
                        names={Names::All} {on_tap}
                        label={words.atlas_map(&layer.name(&words), known, seen, unseen)} />
                    <ul class="legend">
                        for standing in STANDINGS {
                            <li class={class_of(standing)}>
                                { words.atlas_count(standing, layer.count(standing)) }
                            </li>
                        }
                    </ul>
                    <LayerTiles layers={&layers} chosen={*kind} {on_pick} />
                    <p class="note">
                        if kind.is_some() {
                            { words.atlas_how_lessons() }
                        } else {
                            { words.atlas_how() }{ " " }
                            <a href={Route::Game(Game::Hangman).href()}>{ words.atlas_play() }</a>
                        }
                    </p>
                </div>
                <List layer={layer.clone()} {on_open} />
                <p class="note borders">{ words.atlas_borders() }</p>
                <CardDialog country={*card} {on_change} />
            </main>
        </Frame>
    }
}
