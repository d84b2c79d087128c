//! The hidden name, as tiles for the eye and as one sentence for the ear.

use super::words::capital;
use crate::rules::hangman::{Round, Tile};
use crate::ui::markup::{El, el};

pub fn view(round: &Round) -> El {
    let tiles = round.tiles();
    let (mut words, mut longest) = (el("div.tiles"), 0);
    for word in tiles.split(|tile| matches!(tile, Tile::Space)) {
        longest = longest.max(word.len());
        words = words.child(
            word.iter()
                .fold(el("span.word"), |word, &each| word.child(tile(each))),
        );
    }
    // The style sheet sizes tiles so that this many fit a line.
    let across = match longest.max(tiles.len().div_ceil(2).min(13)) {
        ..=7 => "7",
        8..=10 => "10",
        _ => "14",
    };
    words
        .attr("data-across", across)
        .attr("role", "img")
        .label(spoken(&tiles))
        .takes_focus(round.outcome().is_none())
        .described_by_feedback()
}

fn tile(tile: Tile) -> El {
    let (selector, shown) = match tile {
        Tile::Found(letter) => ("span.tile.found", letter),
        Tile::Missed(letter) => ("span.tile.missed", letter),
        Tile::Given(mark) => ("span.tile.given", mark),
        Tile::Hidden | Tile::Space => ("span.tile.hidden", '*'),
    };
    el(selector).test_id("tile").text(String::from(shown))
}

/// "I, blank, blank".
fn spoken(tiles: &[Tile]) -> String {
    let mut sentence = String::new();
    for tile in tiles {
        if !sentence.is_empty() {
            sentence += ", ";
        }
        match *tile {
            Tile::Hidden => sentence += "blank",
            Tile::Space => sentence += "space",
            Tile::Given('-') => sentence += "hyphen",
            Tile::Given('\'') => sentence += "apostrophe",
            Tile::Found(shown) | Tile::Missed(shown) | Tile::Given(shown) => {
                sentence.push(capital(shown))
            }
        }
    }
    sentence
}
