//! Adding to the Mind Reader's memory, and clearing it.

use crate::rules::game::Game;
use crate::rules::mode::Mode;
use crate::rules::playable::Playable;
use crate::rules::rps::{Match, Opponent, Progress};
use crate::store::{MEMORY, Save, Slot, Store};

impl Store {
    /// Adds the throws that were made between two saves of a match.
    pub fn remember_throws(&mut self, before: &Match, after: &Match) {
        if after.progress().opponent == Opponent::MindReader {
            let new = after.exchanges().get(before.exchanges().len()..);
            self.remember(new.unwrap_or_default());
        }
    }

    /// Clears the memory, and the copies of it that the latest matches hold.
    pub fn forget_me(&mut self) {
        self.disk.discard(MEMORY);
        let slot = Slot::Free(Game::Rps);
        let ended = self.last_ended::<Match>(slot);
        if ended.is_some_and(|save| save.mode == Mode::Against(Opponent::MindReader)) {
            self.disk.discard(&slot.ended_key());
        }
        self.load::<Match>(slot);
        for key in self.parked_in(slot).into_iter().chain([slot.key()]) {
            match self.read_save::<Match>(&key) {
                Some(save) if save.round.finished() => self.disk.discard(&key),
                Some(save) => self.disk.set(&key, forgetful(&save).to_text()),
                None => {}
            }
        }
    }
}

fn forgetful(save: &Save<Match>) -> Save<Match> {
    let (progress, is_started) = (save.round.progress().clone(), save.round.started());
    let round = Match::resume(Progress {
        memory: Vec::new(),
        // A first throw that nobody has seen was chosen from the memory alone.
        on_table: progress.on_table.filter(|_| is_started),
        ..progress
    });
    let mut after = save.advanced(round);
    if !is_started {
        // A step above zero would make the match look begun.
        after.step = 0;
    }
    after
}
