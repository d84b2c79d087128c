//! Settings, erasing everything, and the credits.

use yew::prelude::*;

use crate::browser::page;
use crate::link::Route;
use crate::rules::words::Drawing;
use crate::store::{Shortcuts, Theme};
use crate::ui::hooks::use_watch;
use crate::ui::rps::forget_me;
use crate::ui::store_handle::{PageProps, StoreHandle};
use crate::ui::widgets::{button, element, frame, link, on_click, setting, text};

pub const DRAWINGS: [&str; 2] = ["Gallows", "Balloons (gentle)"];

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
    let erasing = use_state(|| Erasing::NotAsked);
    let (step, setter, to_erase) = (*erasing, erasing.setter(), store.clone());
    let go = Callback::from(move |step| {
        if step == Erasing::Done {
            to_erase.write().erase_everything();
        }
        setter.set(step);
    });
    use_watch(
        step as u32,
        Box::new(move || match step {
            Erasing::NotAsked => {}
            Erasing::Asking => page::focus("[data-testid=erase-cancel]"),
            Erasing::Kept | Erasing::Done => page::focus("[data-testid=erase]"),
        }),
    );

    frame(
        "sheet",
        "Settings",
        Html::default(),
        &[
            element(
                "div",
                "card",
                &[
                    setting::<Theme>(store, "Theme", &["System", "Light", "Dark"]),
                    drawing_setting(store),
                    setting::<Shortcuts>(store, "Single-key shortcuts", &["On", "Off"]),
                    text(
                        "p",
                        "note",
                        "Letters and digits play moves. Turn them off if they clash with a screen reader or voice control: each has a button.",
                    ),
                ],
            ),
            element(
                "section",
                "card",
                &[
                    text("h2", "", "Your data"),
                    link("", &Route::Stats, "Export or import your progress"),
                    forget_me(store),
                    erase(step, &go),
                ],
            ),
            // Our own fixed text, with no part from a player or a link.
            Html::from_html_unchecked(include_str!("credits.html").into()),
        ],
    )
}

pub fn drawing_setting(store: &StoreHandle) -> Html {
    setting::<Drawing>(store, "Hangman drawing", &DRAWINGS)
}

fn erase(step: Erasing, go: &Callback<Erasing>) -> Html {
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
        Erasing::Asking => vec![
            button(
                "button",
                "erase-cancel",
                "No, keep everything",
                on_click(go, Erasing::Kept),
            ),
            button(
                "button danger",
                "erase-confirm",
                "Yes, erase it",
                on_click(go, Erasing::Done),
            ),
        ],
        _ => vec![button(
            "button danger",
            "erase",
            "Erase everything",
            on_click(go, Erasing::Asking),
        )],
    };
    element(
        "div",
        "stack",
        &[
            html! { <p role="status">{ status }</p> },
            element("div", "row", &buttons),
        ],
    )
}
