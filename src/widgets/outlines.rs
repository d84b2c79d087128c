//! The outlines that every map is drawn from. They are fetched on first use.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::missing_picture;
use crate::browser::{downloads, events, page};
use crate::rules::countries::{Code, Country};
use crate::rules::map::Map;
use crate::widgets::words::use_words;

/// A map waits this long, so that drawing it never delays the text beside it.
const DRAWN_AFTER_MS: u32 = 40;

thread_local! {
    static FETCHED: RefCell<Option<Rc<Map>>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub enum Outlines {
    Waiting,
    Ready(Rc<Map>),
    /// It has failed or is late. This says so, and offers to try again.
    Missing(Html),
}

/// After a failure, the next map to be shown tries again too.
#[hook]
pub fn use_outlines() -> Outlines {
    let (words, fetched, tries) = (use_words(), use_state(|| None), use_state(|| 0));
    use_effect_with((fetched.setter(), *tries), |(fetched, tries)| {
        let (now, later) = (fetched.clone(), fetched.clone());
        let held = FETCHED.with_borrow(Clone::clone);
        let fetching = held.is_none().then(|| {
            let address = page::asset("map.txt") + &downloads::query(*tries > 0);
            downloads::text(&address, move |text| later.set(Some(keep(text))))
        });
        let wait = held.map(|map| Timeout::new(DRAWN_AFTER_MS, move || now.set(Some(Some(map)))));
        move || drop((fetching, wait))
    });
    let on_retry = use_callback((fetched.setter(), tries), |(), (fetched, tries)| {
        fetched.set(None);
        tries.set(**tries + 1);
    });
    match &*fetched {
        Some(Some(map)) => Outlines::Ready(map.clone()),
        Some(None) => Outlines::Missing(missing_picture(words.map_missing(), &on_retry, &words)),
        None => Outlines::Waiting,
    }
}

fn keep(text: Option<String>) -> Option<Rc<Map>> {
    let map = Rc::new(Map::parse(&text?)?);
    FETCHED.set(Some(map.clone()));
    Some(map)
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
