//! The atlas: a world that fills in as countries are met and learnt, and the same as lists.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{events, page};
use crate::link::Route;
use crate::rules::countries::{Code, Continent, Country};
use crate::rules::hangman::{Atlas, Pool, Standing};
use crate::ui::hooks::{use_local, use_watch};
use crate::ui::markup::{El, el};
use crate::ui::names;
use crate::ui::store_handle::PageProps;
use crate::ui::widgets::{View, country_card, frame, link, map, progress};

const BORDERS: &str = "An equal-area map. Borders follow Natural Earth, as amended by Visionscarto. \
    They are for play and take no side.";

#[component]
pub fn AtlasPage(props: &PageProps) -> Html {
    let atlas = Rc::new(Atlas::of(&props.store.read().history().meetings()));
    // Counts the choices too, so that choosing the same country again opens its card again.
    let chosen = use_local((0, None::<Country>));
    let (times, country) = chosen.get();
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

    let mut lists = el("div.stack");
    for &continent in &Continent::ALL {
        lists = lists.child(list(continent, &atlas));
    }
    let both = el("div.atlas")
        .onclick(onclick)
        .child(world(atlas))
        .child(lists);
    frame(
        "Atlas",
        None,
        el("main.sheet.wide.hangman")
            .child(both)
            .maybe(country.map(dialog)),
    )
    .into()
}

fn world(atlas: Rc<Atlas>) -> El {
    let count = |standing| atlas.count(Pool::World, standing);
    let (known, seen, unseen) = (
        count(Standing::Known),
        count(Standing::Seen),
        count(Standing::Unseen),
    );
    let label =
        format!("World map of the countries: {known} known, {seen} seen and {unseen} unseen");
    let legend = el("ul.legend")
        .child(el("li.known").text(format!("{known} known")))
        .child(el("li.seen").text(format!("{seen} seen")))
        .child(el("li.unseen").text(format!("{unseen} unseen")));
    el("div.stack.world-side")
        .child(map(View::World(atlas), label))
        .child(legend)
        .child(
            el("p").text(
                "Each round of Hangman adds its country. Win without a hint, and it is known.",
            ),
        )
        .child(link("a.button.primary", &Route::Hangman).text("Play Hangman"))
        .child(el("p.note").text(BORDERS))
}

fn clicked(click: &MouseEvent) -> Option<Country> {
    let code = events::within(click, "[data-country]")?.get_attribute("data-country")?;
    Country::from_code(Code::parse(&code)?)
}

fn list(continent: Continent, atlas: &Atlas) -> El {
    let pool = Pool::Continent(continent);
    let (mut items, mut total) = (el("ul"), 0);
    for country in Country::all().filter(|&country| pool.holds(country)) {
        let opener = |standing: &str| {
            let button = el("button").attr("data-country", country.code().as_str());
            button
                .text(country.name())
                .child(el("small").text(standing))
        };
        total += 1;
        items = items.child(match atlas.standing(country) {
            Standing::Unseen => el("li.unseen").text(country.name()),
            Standing::Seen => el("li.seen").child(opener(" seen")),
            Standing::Known => el("li.known").child(opener(" known")),
        });
    }
    let (known, seen) = (
        atlas.count(pool, Standing::Known),
        atlas.count(pool, Standing::Seen),
    );
    let summary = el("summary")
        .child(el("b").text(names::continent(continent)))
        .child(el("span").text(format!(" {known} of {total} known, {seen} seen")))
        .child(progress(known as u32, total));
    el("details.card.continent").child(summary).child(items)
}

fn dialog(country: Country) -> El {
    let close = el("form")
        .attr("method", "dialog")
        .child(el("button.button").text("Close"));
    el("dialog")
        .label(country.name())
        .attr("closedby", "any")
        .child(close)
        .child(country_card(country))
}
