//! Addresses that lead nowhere.

use crate::link::{LinkError, Route};
use crate::ui::markup::{El, el};
use crate::ui::widgets::{art, frame, link};

pub fn unknown_route() -> El {
    view("Page not found", "There is no page at this address.")
}

pub fn bad_link(error: LinkError) -> El {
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

fn view(title: &str, why: &str) -> El {
    let content = el("div.farewell")
        .child(art("svg.picture", "die"))
        .child(el("p").text(why))
        .child(link("a.button.primary", &Route::Menu).text("Go to the menu"));
    frame(title, None, el("main.sheet").child(content))
}
