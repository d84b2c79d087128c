//! The page's early fetch and its first paint say what the app says.

use std::collections::BTreeMap;

use super::pages::Part;
use crate::link::{Route, every_kind_of_route};
use crate::rules::game::Game;

/// As `web/boot.js` looks it up: by the longest start of the path, with `*` for a number or a code.
fn listed_part(route: &Route) -> String {
    let table: BTreeMap<String, Vec<String>> =
        serde_json::from_str(include_str!("parts.json")).unwrap();
    let href = route.href();
    let is_number = |piece: &str| piece.starts_with(|first: char| first.is_ascii_digit());
    let pieces = href[2..].split('/');
    let pieces: Vec<_> = pieces
        .map(|piece| if is_number(piece) { "*" } else { piece })
        .collect();
    let part_of = |length| {
        table
            .iter()
            .find(|(_, starts)| starts.contains(&pieces[..length].join("/")))
    };
    let listed = (1..=pieces.len()).rev().find_map(part_of);
    listed.map_or("main".into(), |(part, _)| part.clone())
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
        .skip(1);
    let hrefs: Vec<_> = cards.map(|card| card.split('"').nth(2).unwrap()).collect();
    assert_eq!(hrefs, Game::ALL.map(|game| Route::Game(game).href()));
}
