//! Three games to choose from, by tap, click or the keys 1, 2 and 3.

use yew::prelude::*;

use crate::browser::page;
use crate::link::Route;
use crate::rules::game::Game;
use crate::ui::hooks::{use_keys, use_local};
use crate::ui::markup::{El, el};
use crate::ui::widgets::{art, link};

pub fn card(game: Game, route: &Route, badge: El, label: &str, note: &str) -> El {
    link("a", route)
        .attr("class", format!("choice {}", game.key()))
        .child(art("svg.picture", &format!("game-{}", game.key())))
        .child(badge)
        .child(el("span.label").text(label))
        .child(el("span.note").text(note))
}

/// Follows the number keys, and shows `options` after any other.
pub fn keys(routes: &'static [Route; 3], options: &'static str) -> El {
    html! { <Keys {routes} {options} /> }.into()
}

#[derive(Properties)]
struct KeysProps {
    routes: &'static [Route; 3],
    options: &'static str,
}

/// The options name the routes.
impl PartialEq for KeysProps {
    fn eq(&self, other: &Self) -> bool {
        self.options == other.options
    }
}

#[component]
fn Keys(props: &KeysProps) -> Html {
    let (routes, slip) = (props.routes, use_local(false));
    let options = slip.get().then(|| el("p.slip").text(props.options));
    use_keys(Some(Callback::from(move |typed| {
        match routes.get((typed as usize).wrapping_sub('1' as usize)) {
            Some(route) => page::go_to(&route.href()),
            None => slip.set(true),
        }
    })));
    el("div.feedback")
        .announced()
        .test_id("feedback")
        .maybe(options)
        .into()
}
