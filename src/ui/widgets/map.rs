//! The world, or one country among its neighbours. The outlines are fetched on first use.

use std::cell::OnceCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::rules::countries::Country;
use crate::rules::hangman::{Atlas, Standing};
use crate::rules::map::{CARD_VIEW_BOX, Map, Shape, WORLD_VIEW_BOX, world_outline};
use crate::ui::hooks::{use_delay, use_local};
use crate::ui::markup::{El, el};

const SUBJECT: &str = "path.subject";
const LAND: &str = "path.land";

thread_local! {
    static MAP: OnceCell<Map> = const { OnceCell::new() };
}

#[derive(Clone, PartialEq)]
pub enum View {
    Around(Country),
    World(Rc<Atlas>),
}

/// `label` is what the picture shows, for those who can't see it.
pub fn map(view: View, label: String) -> El {
    html! { <MapView {view} {label} /> }.into()
}

#[derive(Properties, PartialEq)]
struct MapProps {
    view: View,
    label: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Loading {
    Waiting,
    Ready,
    Failed,
}

#[component]
fn MapView(props: &MapProps) -> Html {
    let loading = use_local(Loading::Waiting);
    let progress = loading.clone();
    // A moment later, so that drawing the map never holds up the result that it comes with.
    use_delay(
        0,
        40,
        Box::new(move || spawn_local(async move { progress.set(load().await) })),
    );

    let (selector, view_box, sea) = match props.view {
        View::Around(_) => ("svg.map.around", CARD_VIEW_BOX, "M0 0H1000V500H0Z".into()),
        View::World(_) => ("svg.map.world", WORLD_VIEW_BOX, world_outline()),
    };
    let lands = match loading.get() {
        Loading::Waiting => None,
        Loading::Ready => MAP.with(|map| Some(lands(map.get()?, &props.view))),
        Loading::Failed => {
            return el("p.map-missing")
                .text("The map couldn’t be loaded.")
                .into();
        }
    };
    el(selector)
        .attr("viewBox", view_box)
        .attr("role", "img")
        .label(&props.label)
        .child(path("path.sea", sea, None))
        .maybe(lands)
        .into()
}

/// After a failure, the next map to be shown tries again.
async fn load() -> Loading {
    if MAP.with(|map| map.get().is_none()) {
        match files::fetch_asset("map.txt")
            .await
            .and_then(|text| Map::parse(&text))
        {
            Some(fetched) => MAP.with(|map| _ = map.set(fetched)),
            None => return Loading::Failed,
        }
    }
    Loading::Ready
}

/// What matters most is drawn last, on top.
fn lands(map: &Map, view: &View) -> El {
    let shapes = match view {
        View::Around(country) => map.around(*country),
        View::World(_) => map.world(),
    };
    let (mut below, mut above) = (el("g"), el("g"));
    for Shape {
        country,
        path: outline,
        marker,
    } in shapes
    {
        let style = country.map_or(LAND, |country| style_of(country, view));
        match style {
            SUBJECT => above = above.child(path(style, outline, country)),
            _ => below = below.child(path(style, outline, country)),
        }
        if let Some(centre) = marker.filter(|_| style != LAND) {
            above = above
                .maybe((style == SUBJECT).then(|| path("path.ring", circle(centre, 44), country)))
                .child(path(style, circle(centre, 9), country));
        }
    }
    below.child(above)
}

fn style_of(country: Country, view: &View) -> &'static str {
    match view {
        View::Around(subject) if *subject == country => SUBJECT,
        View::Around(subject) if subject.neighbours().any(|near| near == country) => {
            "path.neighbour"
        }
        View::Around(_) => LAND,
        View::World(atlas) => match atlas.standing(country) {
            Standing::Unseen => "path.unseen",
            Standing::Seen => "path.seen",
            Standing::Known => "path.known",
        },
    }
}

fn path(selector: &'static str, outline: String, country: Option<Country>) -> El {
    let path = el(selector).attr("d", outline);
    match country {
        Some(country) => path.attr("data-country", country.code().as_str()),
        None => path,
    }
}

fn circle((x, y): (i32, i32), radius: i32) -> String {
    format!("M{x} {}a{radius} {radius} 0 1 0 .1 0z", y - radius)
}
