//! The atlas: a world that fills in as countries are met and learnt, and the same as lists.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::events;
use crate::link::Route;
use crate::rules::countries::{Code, Continent, Country};
use crate::rules::hangman::{Atlas, Pool, Standing};
use crate::ui::store::use_store;
use crate::ui::widgets::{CountryCard, Frame, MapView, Modal, Progress, View};
use crate::ui::words::{Words, use_words};

#[component]
pub fn AtlasPage() -> Html {
    let (store, words) = (use_store(), use_words());
    let atlas = use_memo(store.history.clone(), |history| {
        Atlas::of(&history.meetings())
    });
    let chosen = use_state(|| None);
    // One listener serves the map and the lists: both mark their countries in the same way.
    let onclick = use_callback(
        (atlas.clone(), chosen.setter()),
        |click, (atlas, chosen)| {
            if let Some(country) =
                clicked(&click).filter(|&country| atlas.standing(country) != Standing::Unseen)
            {
                chosen.set(Some(country));
            }
        },
    );
    let on_close = use_callback(chosen.setter(), |(), chosen| chosen.set(None));

    html! {
        <Frame title={words.atlas()}>
            <main class="sheet wide hangman">
                <div class="atlas" {onclick}>
                    <World atlas={&atlas} />
                    <div class="stack">
                        for continent in Continent::ALL {
                            <ContinentList {continent} atlas={&atlas} />
                        }
                    </div>
                </div>
                <Modal class="country-dialog" is_open={chosen.is_some()} on_close={&on_close}
                    label={chosen.map(|country| words.country_name(country)).unwrap_or_default()}>
                    <button class="button" type="button" onclick={on_close.reform(drop)}>
                        { words.close() }
                    </button>
                    if let Some(country) = *chosen {
                        <CountryCard {country} />
                    }
                </Modal>
            </main>
        </Frame>
    }
}

fn clicked(click: &MouseEvent) -> Option<Country> {
    let code = events::within(click, "[data-country]")?.get_attribute("data-country")?;
    Country::from_code(Code::parse(&code)?)
}

#[derive(Properties, PartialEq)]
struct WorldProps {
    atlas: Rc<Atlas>,
}

#[component]
fn World(WorldProps { atlas }: &WorldProps) -> Html {
    let words = use_words();
    let [known, seen, unseen] = [Standing::Known, Standing::Seen, Standing::Unseen]
        .map(|standing| atlas.count(Pool::World, standing));
    html! {
        <div class="stack world-side">
            <MapView view={View::World(atlas.clone())} label={words.atlas_map(known, seen, unseen)} />
            <ul class="legend">
                <li class="known">{ words.atlas_count(Standing::Known, known) }</li>
                <li class="seen">{ words.atlas_count(Standing::Seen, seen) }</li>
                <li class="unseen">{ words.atlas_count(Standing::Unseen, unseen) }</li>
            </ul>
            <p>{ words.atlas_how() }</p>
            <a class="button primary" href={Route::Hangman.href()}>{ words.atlas_play() }</a>
            <p class="note">{ words.atlas_borders() }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ContinentListProps {
    continent: Continent,
    atlas: Rc<Atlas>,
}

#[component]
fn ContinentList(
    &ContinentListProps {
        continent,
        ref atlas,
    }: &ContinentListProps,
) -> Html {
    let (words, pool) = (use_words(), Pool::Continent(continent));
    let countries = Country::all().filter(|&country| pool.holds(country));
    let (known, count) = (
        atlas.count(pool, Standing::Known),
        countries.clone().count(),
    );
    html! {
        <details class="card continent">
            <summary>
                <b>{ words.continent_name(continent) }</b>
                <span>
                    { " " }{ words.atlas_continent(known, count, atlas.count(pool, Standing::Seen)) }
                </span>
                <Progress value={known as u32} most={count as u32} />
            </summary>
            <ul>
                { for countries.map(|country| entry(country, atlas.standing(country), &words)) }
            </ul>
        </details>
    }
}

fn entry(country: Country, standing: Standing, words: &Words) -> Html {
    let (name, is_known) = (words.country_name(country), standing == Standing::Known);
    html! {
        if standing == Standing::Unseen {
            <li class="unseen">{ name }</li>
        } else {
            <li class={if is_known { "known" } else { "seen" }}>
                <button data-country={country.code().as_str().to_owned()}>
                    { name }<small>{ " " }{ words.atlas_standing(is_known) }</small>
                </button>
            </li>
        }
    }
}
