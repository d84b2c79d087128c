//! The hidden answer: tiles on the screen, and one sentence for screen readers.

use yew::prelude::*;

use crate::rules::alphabet::Alphabet;
use crate::rules::hangman::Tile;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::{Words, use_words};

/// The most tiles that fit on one line of a phone.
const LONGEST_LINE: usize = 14;

#[derive(Properties, PartialEq)]
pub struct TilesProps {
    pub tiles: Vec<Tile>,
    pub alphabet: Alphabet,
    pub takes_focus: bool,
}

#[component]
pub fn Tiles(
    TilesProps {
        tiles,
        alphabet,
        takes_focus,
    }: &TilesProps,
) -> Html {
    let words = use_words();
    let node = use_autofocus(*takes_focus);
    let hidden_words = tiles.split(|tile| *tile == Tile::Space);
    let longest = hidden_words
        .clone()
        .map(<[_]>::len)
        .max()
        .unwrap_or_default();
    // The style sheet sizes tiles so that this many fit a line.
    let across = match longest.max(tiles.len().div_ceil(2).min(13)) {
        ..=7 => "7",
        8..=10 => "10",
        _ => "14",
    };
    html! {
        <div ref={node} class="tiles" data-across={across} data-wide={across_wide(tiles)}
            tabindex="-1" translate="no" role="img" aria-label={spoken(tiles, *alphabet, &words)}
            aria-describedby="feedback">
            for word in hidden_words {
                <span class="word" lang={alphabet.language()}>{ letters(word) }</span>
            }
        </div>
    }
}

/// A word that is too long for a line breaks at its hyphens, if it has any.
fn letters(word: &[Tile]) -> Html {
    let tiles = |part: &[Tile]| part.iter().copied().map(tile).collect::<Html>();
    html! {
        if word.len() <= LONGEST_LINE {
            { tiles(word) }
        } else {
            for part in word.split_inclusive(|&tile| tile == Tile::Given('-')) {
                <span class="part">{ tiles(part) }</span>
            }
        }
    }
}

/// How many tiles to fit across a wide screen: the whole answer on one line, or else on two.
fn across_wide(tiles: &[Tile]) -> &'static str {
    let two_lines = || {
        let breaks = (0..tiles.len())
            .filter(|&place| matches!(tiles[place], Tile::Space | Tile::Given('-')));
        let longer_line = |place: usize| place.max(tiles.len() - place - 1);
        breaks.map(longer_line).min().unwrap_or(tiles.len())
    };
    match if tiles.len() <= 17 {
        tiles.len()
    } else {
        two_lines().max(14)
    } {
        ..=6 => "6",
        7..=8 => "8",
        9..=10 => "10",
        11..=12 => "12",
        13..=14 => "14",
        15..=17 => "17",
        _ => "20",
    }
}

fn tile(tile: Tile) -> Html {
    let (class, shown) = match tile {
        Tile::Found(letter) => ("tile found", letter),
        Tile::Missed(letter) => ("tile missed", letter),
        Tile::Given(mark) => ("tile given", mark),
        Tile::Hidden | Tile::Space => ("tile hidden", '*'),
    };
    // The style sheet's upper case would turn ß into "SS".
    let class = classes!(class, (shown == 'ß').then_some("small"));
    html! { <span {class} data-testid="tile">{ shown }</span> }
}

/// The tiles for a screen reader, such as "I, blank, blank".
fn spoken(tiles: &[Tile], alphabet: Alphabet, words: &Words) -> String {
    let say = |tile: &Tile| match *tile {
        Tile::Hidden => words.tile_hidden().to_string(),
        Tile::Space => words.tile_space().to_string(),
        Tile::Given('-') => words.tile_hyphen().to_string(),
        Tile::Given('\'') => words.tile_apostrophe().to_string(),
        Tile::Found(shown) | Tile::Missed(shown) | Tile::Given(shown) => {
            alphabet.capital(shown).into()
        }
    };
    tiles.iter().map(say).collect::<Vec<_>>().join(", ")
}
