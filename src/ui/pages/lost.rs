//! Addresses that lead nowhere.

use yew::prelude::*;

use crate::link::{LinkError, Route};
use crate::ui::widgets::{art, element, frame, link, text};

pub fn unknown_route() -> Html {
    view("Page not found", "There is no page at this address.")
}

pub fn bad_link(error: LinkError) -> Html {
    view("This link won’t open", link_error(error))
}

pub fn link_error(error: LinkError) -> &'static str {
    match error {
        LinkError::CutOff => "The link has been cut off. Copy all of it, or ask for it again.",
        LinkError::Altered => "The link has been altered or damaged. Ask for it again.",
        LinkError::TooLong => "The link is too long to be one of Parlour’s. Ask for it again.",
        LinkError::Newer => {
            "The link was made by a newer version of Parlour. Reload to update, then try it again."
        }
    }
}

fn view(title: &str, why: &str) -> Html {
    let content = [
        art("picture", "die"),
        text("p", "", why),
        link("button primary", &Route::Menu, "Go to the menu"),
    ];
    frame(
        "sheet",
        title,
        Html::default(),
        &[element("div", "farewell", &content)],
    )
}
