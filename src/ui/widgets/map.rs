//! The world, or one country among its neighbours. The outlines are fetched on first use.

use std::cell::OnceCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::text;
use crate::browser::files;
use crate::rules::countries::Country;
use crate::rules::hangman::{Atlas, Standing};
use crate::rules::map::{CARD_VIEW_BOX, Map, Shape, WORLD_VIEW_BOX, world_outline};
use crate::ui::hooks::use_watch;

thread_local! {
    static MAP: OnceCell<Map> = const { OnceCell::new() };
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
    pub label: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Loading {
    Waiting,
    Ready,
    Failed,
}

#[component]
pub fn MapView(props: &MapProps) -> Html {
    let loading = use_state(|| Loading::Waiting);
    let setter = loading.setter();
    use_watch(
        0,
        Box::new(move || spawn_local(async move { setter.set(load().await) })),
    );

    let (class, view_box, sea) = match props.view {
        View::Around(_) => ("map around", CARD_VIEW_BOX, "M0 0H1000V500H0Z".into()),
        View::World(_) => ("map world", WORLD_VIEW_BOX, world_outline()),
    };
    let lands = match *loading {
        Loading::Waiting => Html::default(),
        Loading::Ready => MAP
            .with(|map| map.get().map(|map| lands(map, &props.view)))
            .unwrap_or_default(),
        Loading::Failed => return text("p", "map-missing", "The map couldn’t be loaded."),
    };
    html! {
        <svg {class} viewBox={view_box} role="img" aria-label={props.label.clone()}>
            { path("sea", sea, None) }
            { lands }
        </svg>
    }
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
fn lands(map: &Map, view: &View) -> Html {
    let shapes = match view {
        View::Around(country) => map.around(*country),
        View::World(_) => map.world(),
    };
    let (mut below, mut above) = (Vec::new(), Vec::new());
    for Shape {
        country,
        path: outline,
        marker,
    } in shapes
    {
        let class = country.map_or("land", |country| class_of(country, view));
        let layer = if class == "subject" {
            &mut above
        } else {
            &mut below
        };
        layer.push(path(class, outline, country));
        match (marker, class) {
            (None, _) | (_, "land") => {}
            (Some(centre), "subject") => {
                above.push(path("ring", circle(centre, 34), country));
                above.push(path(class, circle(centre, 8), country));
            }
            (Some(centre), _) => above.push(path(class, circle(centre, 9), country)),
        }
    }
    below.into_iter().chain(above).collect()
}

fn class_of(country: Country, view: &View) -> &'static str {
    match view {
        View::Around(subject) if *subject == country => "subject",
        View::Around(subject) if subject.neighbours().any(|near| near == country) => "neighbour",
        View::Around(_) => "land",
        View::World(atlas) => match atlas.standing(country) {
            Standing::Unseen => "unseen",
            Standing::Seen => "seen",
            Standing::Known => "known",
        },
    }
}

fn path(class: &'static str, outline: String, country: Option<Country>) -> Html {
    let code = country.map(|country| String::from(country.code().as_str()));
    html! { <path {class} d={outline} data-country={code} /> }
}

fn circle((x, y): (i32, i32), radius: i32) -> String {
    format!("M{x} {}a{radius} {radius} 0 1 0 .1 0z", y - radius)
}
