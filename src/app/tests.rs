//! The page's early fetch and its first paint say what the app says.

use serde::Deserialize;

use super::pages::Part;
use crate::link::{Route, every_kind_of_route};
use crate::rules::game::Game;

#[derive(Deserialize)]
struct Listed {
    name: String,
    #[serde(default)]
    addresses: Vec<String>,
}

/// As `web/parts.js` looks it up: by the longest start of the path, with `*` for a number or a code.
fn listed_part(route: &Route) -> String {
    let parts: Vec<Listed> = serde_json::from_str(include_str!("parts.json")).unwrap();
    let href = route.href();
    let is_number = |piece: &str| piece.starts_with(|first: char| first.is_ascii_digit());
    let pieces = href[2..].split('/');
    let pieces: Vec<_> = pieces
        .map(|piece| if is_number(piece) { "*" } else { piece })
        .collect();
    let part_of = |length| {
        let start = pieces[..length].join("/");
        parts.iter().find(|part| part.addresses.contains(&start))
    };
    let listed = (0..=pieces.len()).rev().find_map(part_of);
    listed.unwrap().name.clone()
}

#[test]
fn the_early_fetch_asks_for_the_part_that_holds_the_page() {
    for route in every_kind_of_route() {
        let part = format!("{:?}", Part::of(&route));
        assert_eq!(
            listed_part(&route),
            part,
            "in parts.json, for {}",
            route.href()
        );
    }
}

#[test]
fn the_first_paint_has_a_card_for_each_game_in_the_menus_order() {
    let cards = include_str!("first-paint.html")
        .split("<a class=\"choice ")
        .skip(1)
        .filter(|card| !card.starts_with("row-link"));
    let hrefs: Vec<_> = cards.map(|card| card.split('"').nth(2).unwrap()).collect();
    assert_eq!(hrefs, Game::ALL.map(|game| Route::Game(game).href()));
}
