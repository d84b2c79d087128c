//! The outlines that every map is drawn from. They are fetched on first use.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{events, files, page};
use crate::rules::countries::{Code, Country};
use crate::rules::map::Map;
use crate::widgets::hooks::use_elapsed;
use crate::widgets::words::use_words;

/// A map waits this long, so that drawing it never delays the text beside it.
const DRAWN_AFTER_MS: u32 = 40;

/// After this long the player is told that the map is slow. It is still drawn if it arrives.
const SLOW_AFTER_MS: u32 = 6_000;

thread_local! {
    static FETCHED: RefCell<Option<Rc<Map>>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub enum Outlines {
    Waiting,
    Ready(Rc<Map>),
    /// Holds the sentence that says why there is no map.
    Missing(AttrValue),
}

#[hook]
pub fn use_outlines() -> Outlines {
    let (words, fetched) = (use_words(), use_state(|| None));
    use_effect_with(fetched.setter(), |fetched| {
        let fetched = fetched.clone();
        let load = async move { fetched.set(Some(fetch().await)) };
        let wait = Timeout::new(DRAWN_AFTER_MS, move || spawn_local(load));
        move || drop(wait)
    });
    let is_slow = use_elapsed(fetched.is_none().then_some(0), SLOW_AFTER_MS);
    match &*fetched {
        Some(Some(map)) => Outlines::Ready(map.clone()),
        Some(None) => Outlines::Missing(words.map_missing()),
        None if is_slow => Outlines::Missing(words.map_slow()),
        None => Outlines::Waiting,
    }
}

/// After a failure, the next map to be shown tries again.
async fn fetch() -> Option<Rc<Map>> {
    if FETCHED.with_borrow(Option::is_none) {
        let text = files::fetch(&page::asset("map.txt")).await?;
        FETCHED.set(Some(Rc::new(Map::parse(&text)?)));
    }
    FETCHED.with_borrow(Clone::clone)
}

/// The value of `data-country`, for any element that stands for a country.
pub fn code_of(country: Country) -> String {
    country.code().as_str().into()
}

/// The country whose `data-country` an event came from.
pub fn country_at(event: &Event) -> Option<Country> {
    let code = events::within(event, "[data-country]")?.get_attribute("data-country")?;
    Country::from_code(Code::parse(&code)?)
}
