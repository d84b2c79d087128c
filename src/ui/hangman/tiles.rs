//! The hidden name, as tiles for the eye and as one sentence for the ear.

use yew::prelude::*;

use super::words::capital;
use crate::rules::hangman::{Round, Tile};
use crate::ui::widgets::element;

pub fn view(round: &Round) -> Html {
    let tiles = round.tiles();
    let mut words = Vec::new();
    let mut longest = 0;
    for word in tiles.split(|&tile| tile == Tile::Space) {
        longest = longest.max(word.len());
        words.push(element(
            "span",
            "word",
            &word.iter().map(|&each| tile(each)).collect::<Vec<_>>(),
        ));
    }
    // The style sheet sizes tiles so that this many fit a line.
    let across = match longest.max(tiles.len().div_ceil(2).min(13)) {
        ..=7 => "7",
        8..=10 => "10",
        _ => "14",
    };
    let focus = round.outcome().is_none().then_some("");
    html! {
        <div class="tiles" role="img" aria-label={spoken(&tiles)} aria-describedby="feedback"
            tabindex="-1" data-focus={focus} data-across={across}>
            { for words }
        </div>
    }
}

fn tile(tile: Tile) -> Html {
    let (class, shown) = match tile {
        Tile::Found(letter) => ("tile found", letter),
        Tile::Missed(letter) => ("tile missed", letter),
        Tile::Given(mark) => ("tile given", mark),
        Tile::Hidden | Tile::Space => ("tile hidden", '*'),
    };
    html! { <span {class} data-testid="tile">{ String::from(shown) }</span> }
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
