//! What the Mind Reader remembers between matches.

use super::{Slot, Store};
use crate::rules::game::Game;
use crate::rules::round::Round;
use crate::rules::rps::{Exchange, Match, Progress, Throw};

const KEY: &str = "mind-reader";

/// Every match against it starts by replaying this many throws, so it bounds that wait too.
pub(super) const MOST_REMEMBERED: usize = 60;

impl Store {
    /// The player's latest throws against the Mind Reader, oldest first.
    pub fn memory(&self) -> Vec<Exchange> {
        let read = self.disk.get(KEY).and_then(|text| read_exchanges(&text));
        read.filter(|memory| memory.len() <= MOST_REMEMBERED)
            .unwrap_or_default()
    }

    pub(super) fn remember(&mut self, latest: &[Exchange]) {
        if latest.is_empty() {
            return;
        }
        let mut memory = self.memory();
        if memory.is_empty() {
            // Whatever is stored, if anything, could not be read.
            self.disk.set_aside(KEY);
        }
        memory.extend_from_slice(latest);
        let recent = &memory[memory.len().saturating_sub(MOST_REMEMBERED)..];
        self.disk.set(KEY, write_exchanges(recent));
    }

    /// Clears the memory, and the copy of it that the latest match holds.
    pub fn forget_me(&mut self) {
        self.disk.discard(KEY);
        let slot = Slot::Free(Game::Rps);
        if let Some(save) = self.load(slot)
            && let Round::Rps(contest) = &save.round
        {
            if save.round.finished() {
                return self.disk.discard(&slot.key());
            }
            let progress = contest.progress().clone();
            let forgetful = Match::resume(Progress {
                memory: Vec::new(),
                // A first throw that nobody has seen was chosen from the memory alone.
                on_table: progress.on_table.filter(|_| save.round.started()),
                ..progress
            });
            self.deal(slot, &save.advanced(Round::Rps(forgetful)));
        }
    }
}

/// Two letters an exchange, the player's first: `RP SS`.
pub(super) fn write_exchanges(exchanges: &[Exchange]) -> String {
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

pub(super) fn read_exchanges(text: &str) -> Option<Vec<Exchange>> {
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
