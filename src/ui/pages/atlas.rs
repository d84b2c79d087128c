//! The atlas: a world that fills in as countries are met and learnt, and the same as lists.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{events, page};
use crate::link::Route;
use crate::rules::countries::{Code, Continent, Country};
use crate::rules::hangman::{Atlas, Pool, Standing};
use crate::ui::hooks::use_watch;
use crate::ui::names;
use crate::ui::store_handle::PageProps;
use crate::ui::widgets::{MapView, View, country_card, element, frame, link, text};

#[component]
pub fn AtlasPage(props: &PageProps) -> Html {
    let atlas = Rc::new(Atlas::of(&props.store.read().history().meetings()));
    // Counts the choices too, so that choosing the same country again opens its card again.
    let chosen = use_state(|| (0, None::<Country>));
    let (times, country) = *chosen;
    use_watch(times, Box::new(page::open_dialog));

    // One listener serves the map and the lists: both mark their countries in the same way.
    let met = atlas.clone();
    let onclick = Callback::from(move |click: MouseEvent| {
        if let Some(country) =
            clicked(&click).filter(|&country| met.standing(country) != Standing::Unseen)
        {
            chosen.set((times + 1, Some(country)));
        }
    });

    let count = |standing| atlas.count(Pool::World, standing);
    let [known, seen, unseen] = [Standing::Known, Standing::Seen, Standing::Unseen].map(count);
    let label = format!("World map: {known} countries known, {seen} seen and {unseen} unseen");
    let world = element(
        "div",
        "stack world-side",
        &[
            html! { <MapView view={View::World(atlas.clone())} {label} /> },
            element(
                "ul",
                "legend",
                &[
                    text("li", "known", &format!("{known} known")),
                    text("li", "seen", &format!("{seen} seen")),
                    text("li", "unseen", &format!("{unseen} unseen")),
                ],
            ),
            text(
                "p",
                "",
                "Each round of Hangman adds its country. Win without a hint, and it is known.",
            ),
            link("button primary", &Route::Hangman, "Play Hangman"),
            text(
                "p",
                "note",
                "An equal-area map. Borders follow Natural Earth, as amended by Visionscarto. They are for play and take no side.",
            ),
        ],
    );
    let lists = element(
        "div",
        "stack",
        &Continent::ALL.map(|continent| list(continent, &atlas)),
    );

    frame(
        "sheet wide hangman",
        "Atlas",
        Html::default(),
        &[
            html! { <div class="atlas" {onclick}>{ world }{ lists }</div> },
            country.map(dialog).unwrap_or_default(),
        ],
    )
}

fn clicked(click: &MouseEvent) -> Option<Country> {
    let code = events::within(click, "[data-country]")?.get_attribute("data-country")?;
    Country::from_code(Code::parse(&code)?)
}

fn list(continent: Continent, atlas: &Atlas) -> Html {
    let pool = Pool::Continent(continent);
    let mut items = Vec::new();
    for country in Country::all().filter(|&country| pool.holds(country)) {
        let (class, standing) = match atlas.standing(country) {
            Standing::Unseen => {
                items.push(text("li", "unseen", country.name()));
                continue;
            }
            Standing::Seen => ("seen", " seen"),
            Standing::Known => ("known", " known"),
        };
        let code = String::from(country.code().as_str());
        let button = html! { <button type="button" data-country={code}>{ country.name() }{ text("small", "", standing) }</button> };
        items.push(element("li", class, &[button]));
    }
    let [known, seen] =
        [Standing::Known, Standing::Seen].map(|standing| atlas.count(pool, standing));
    element(
        "details",
        "card continent",
        &[
            element(
                "summary",
                "",
                &[
                    text("b", "", names::continent(continent)),
                    text(
                        "span",
                        "",
                        &format!(" {known} of {} known, {seen} seen", items.len()),
                    ),
                    html! { <progress aria-hidden="true" max={items.len().to_string()} value={known.to_string()} /> },
                ],
            ),
            element("ul", "", &items),
        ],
    )
}

fn dialog(country: Country) -> Html {
    html! {
        <dialog aria-label={country.name()} closedby="any">
            <form method="dialog"><button class="button">{ "Close" }</button></form>
            { country_card(country) }
        </dialog>
    }
}
