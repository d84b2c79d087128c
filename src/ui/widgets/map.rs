//! The world, or one country among its neighbours. The outlines are fetched on first use.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{files, page};
use crate::rules::countries::Country;
use crate::rules::hangman::{Atlas, Standing};
use crate::rules::map::{CARD_VIEW_BOX, Map, WORLD_VIEW_BOX, world_outline};
use crate::ui::hooks::use_elapsed;
use crate::ui::words::use_words;

/// So that drawing the map never holds up the result that it comes with.
const DRAWN_AFTER_MS: u32 = 40;

/// Past this it says that it is slow. It is still drawn if it arrives.
const SLOW_AFTER_MS: u32 = 6_000;

const SUBJECT: &str = "subject";
const LAND: &str = "land";

thread_local! {
    static FETCHED: RefCell<Option<Rc<Map>>> = const { RefCell::new(None) };
}

#[derive(Clone, PartialEq)]
pub enum View {
    Around(Country),
    World(Rc<Atlas>),
}

#[derive(Properties, PartialEq)]
pub struct MapProps {
    pub view: View,
    /// What the picture shows, for those who can't see it.
    pub label: AttrValue,
}

enum Outlines {
    Waiting,
    Ready(Rc<Map>),
    Failed,
}

#[component]
pub fn MapView(props: &MapProps) -> Html {
    let words = use_words();
    let outlines = use_state(|| Outlines::Waiting);
    use_effect_with(outlines.setter(), |outlines| {
        let outlines = outlines.clone();
        let load =
            async move { outlines.set(fetch().await.map_or(Outlines::Failed, Outlines::Ready)) };
        let wait = Timeout::new(DRAWN_AFTER_MS, move || spawn_local(load));
        move || drop(wait)
    });

    let is_waiting = matches!(*outlines, Outlines::Waiting);
    let is_slow = use_elapsed(is_waiting.then_some(0), SLOW_AFTER_MS);

    let (class, view_box, sea) = match props.view {
        View::Around(_) => ("map around", CARD_VIEW_BOX, "M0 0H1000V500H0Z".into()),
        View::World(_) => ("map world", WORLD_VIEW_BOX, world_outline()),
    };
    html! {
        if let Outlines::Failed = *outlines {
            <p class="map-missing">{ words.map_missing() }</p>
        } else if is_slow {
            <p class="map-missing">{ words.map_slow() }</p>
        } else {
            <svg {class} viewBox={view_box} role="img" aria-label={&props.label}>
                { path("sea", sea, None) }
                if let Outlines::Ready(map) = &*outlines {
                    { lands(map, &props.view) }
                }
            </svg>
        }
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

/// What matters most is drawn last, on top.
fn lands(map: &Map, view: &View) -> Html {
    let shapes = match view {
        View::Around(country) => map.around(*country),
        View::World(_) => map.world(),
    };
    let (mut below, mut above) = (Vec::new(), Vec::new());
    for shape in shapes {
        let class = shape
            .country
            .map_or(LAND, |country| class_of(country, view));
        let layer = if class == SUBJECT {
            &mut above
        } else {
            &mut below
        };
        layer.push(path(class, shape.path, shape.country));
        if let Some(centre) = shape.marker.filter(|_| class != LAND) {
            if class == SUBJECT {
                above.push(path("ring", circle(centre, 44), shape.country));
            }
            above.push(path(class, circle(centre, 9), shape.country));
        }
    }
    html! { <g>{ below }<g>{ above }</g></g> }
}

fn class_of(country: Country, view: &View) -> &'static str {
    match view {
        View::Around(subject) if *subject == country => SUBJECT,
        View::Around(subject) if subject.neighbours().any(|near| near == country) => "neighbour",
        View::Around(_) => LAND,
        View::World(atlas) => match atlas.standing(country) {
            Standing::Unseen => "unseen",
            Standing::Seen => "seen",
            Standing::Known => "known",
        },
    }
}

fn path(class: &'static str, outline: String, country: Option<Country>) -> Html {
    let code = country.map(|country| country.code().as_str().to_owned());
    html! { <path {class} d={outline} data-country={code} /> }
}

fn circle((x, y): (i32, i32), radius: i32) -> String {
    format!("M{x} {}a{radius} {radius} 0 1 0 .1 0z", y - radius)
}
