//! Throws as text, in saves and in the Mind Reader's memory.

use crate::rules::rps::{Exchange, Throw};

/// How many exchanges the Mind Reader remembers. Each match replays them, so more would be slower.
pub const MOST_REMEMBERED: usize = 60;

/// Two letters an exchange, the player's first: `RP SS`.
pub fn write_exchanges(exchanges: &[Exchange]) -> String {
    let mut text = String::new();
    for exchange in exchanges {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push(exchange.player.letter());
        text.push(exchange.computer.letter());
    }
    text
}

pub fn read_exchanges(text: &str) -> Option<Vec<Exchange>> {
    let mut exchanges = Vec::new();
    for pair in text.as_bytes().chunks(3) {
        let (&[player, computer] | &[player, computer, b' ']) = pair else {
            return None;
        };
        exchanges.push(Exchange {
            player: Throw::from_letter(player.into())?,
            computer: Throw::from_letter(computer.into())?,
        });
    }
    Some(exchanges)
}
