//! Everything that players see, and every word of it.
//!
//! `app` picks a page for the route. A game's page is a `table`, which deals, saves and ends
//! rounds, around that game's board (`hangman`, `high_low`, `rps`), which only plays them.

mod app;
mod hangman;
mod high_low;
mod hooks;
mod markup;
mod names;
mod notices;
mod pages;
mod rps;
mod store_handle;
mod table;
mod widgets;

pub use app::App;

use crate::browser::{events, page};

/// Runs the app in the page's `#app`, in place of the first paint that is there.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        events::announce("parlour:panic");
    }));
    if let Some(root) = page::find("#app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}
