//! Settings, erasing everything, and the credits.

use yew::prelude::*;

use crate::browser::page;
use crate::link::Route;
use crate::rules::words::Drawing;
use crate::store::{Shortcuts, Theme};
use crate::ui::hooks::{use_local, use_watch};
use crate::ui::markup::{El, el};
use crate::ui::rps::forget_me;
use crate::ui::store_handle::{PageProps, StoreHandle};
use crate::ui::widgets::{button, frame, link, setting};

pub const DRAWINGS: [&str; 2] = ["Gallows", "Balloons (gentle)"];

const ABOUT_SHORTCUTS: &str = "Letters and digits play moves. Turn them off if they clash with a \
    screen reader or voice control: each has a button.";

#[derive(Clone, Copy, PartialEq)]
enum Erasing {
    NotAsked,
    Asking,
    Kept,
    Done,
}

#[component]
pub fn Settings(props: &PageProps) -> Html {
    let store = &props.store;
    let erasing = use_local(Erasing::NotAsked);
    let (step, to_erase) = (erasing.get(), store.clone());
    let go = Callback::from(move |step| {
        if step == Erasing::Done {
            to_erase.write().erase_everything();
        }
        erasing.set(step);
    });
    use_watch(
        step as u32,
        Box::new(move || match step {
            Erasing::NotAsked => {}
            Erasing::Asking => page::focus("[data-testid=erase-cancel]"),
            Erasing::Kept | Erasing::Done => page::focus("[data-testid=erase]"),
        }),
    );

    let settings = el("div.card")
        .child(setting::<Theme>(
            store,
            "Theme",
            &["System", "Light", "Dark"],
        ))
        .child(drawing_setting(store))
        .child(setting::<Shortcuts>(
            store,
            "Single-key shortcuts",
            &["On", "Off"],
        ))
        .child(el("p.note").text(ABOUT_SHORTCUTS));
    let data = el("section.card")
        .child(el("h2").text("Your data"))
        .child(link("a", &Route::Stats).text("Export or import your progress"))
        .child(forget_me(store))
        .child(erase(step, &go));
    // Our own fixed text, with no part from a player or a link.
    let credits = Html::from_html_unchecked(include_str!("credits.html").into());
    frame(
        "Settings",
        None,
        el("main.sheet")
            .child(settings)
            .child(data)
            .child(credits.into()),
    )
    .into()
}

pub fn drawing_setting(store: &StoreHandle) -> El {
    setting::<Drawing>(store, "Hangman drawing", &DRAWINGS)
}

fn erase(step: Erasing, go: &Callback<Erasing>) -> El {
    let status = match step {
        Erasing::NotAsked => "",
        Erasing::Asking => {
            "Erase every round, streak and setting on this device? This can’t be undone."
        }
        Erasing::Kept => "Nothing was erased.",
        Erasing::Done => "Everything was erased.",
    };
    // "Keep" takes the place of "Erase everything", so that a double tap erases nothing.
    let buttons = match step {
        Erasing::Asking => el("div.row")
            .child(
                button("button.button", "erase-cancel")
                    .text("No, keep everything")
                    .sends(go, Erasing::Kept),
            )
            .child(
                button("button.button.danger", "erase-confirm")
                    .text("Yes, erase it")
                    .sends(go, Erasing::Done),
            ),
        _ => el("div.row").child(
            button("button.button.danger", "erase")
                .text("Erase everything")
                .sends(go, Erasing::Asking),
        ),
    };
    el("div.stack")
        .child(el("p").announced().text(status))
        .child(buttons)
}
