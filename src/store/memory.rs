//! What the Mind Reader remembers between matches.

use super::exchanges::{MOST_REMEMBERED, read_exchanges, write_exchanges};
use super::{Mode, Slot, Store};
use crate::rules::game::Game;
use crate::rules::playable::Playable;
use crate::rules::rps::{Exchange, Match, Opponent, Progress};

const KEY: &str = "mind-reader";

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

    /// Clears the memory, and the copies of it that the latest matches hold.
    pub fn forget_me(&mut self) {
        self.disk.discard(KEY);
        let slot = Slot::Free(Game::Rps);
        let ended = self.last_ended::<Match>(slot);
        if ended.is_some_and(|save| save.mode == Mode::Against(Opponent::MindReader)) {
            self.disk.discard(&slot.ended_key());
        }
        if let Some(save) = self.load::<Match>(slot) {
            if save.round.finished() {
                return self.disk.discard(&slot.key());
            }
            let progress = save.round.progress().clone();
            let forgetful = Match::resume(Progress {
                memory: Vec::new(),
                // A first throw that nobody has seen was chosen from the memory alone.
                on_table: progress.on_table.filter(|_| save.round.started()),
                ..progress
            });
            self.deal(slot, &save.advanced(forgetful));
        }
    }
}
