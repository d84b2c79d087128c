//! Everything that the history suggests about the next throw, as a list of leans.
//!
//! Many leans predict the computer's throw, as the player might try to. The player's reply would be
//! a turn of such a lean, and the mixers and selectors learn which turn.

use super::context::Recent;
use super::counts::{self, Counts};
use super::echoes::{self, Echoes};
use super::{lean::Lean, selector::Selector};

/// Decays for the mirrors: selectors that predict the computer's throw, as a clever player might.
const MIRROR_DECAYS: [f32; 2] = [0.8, 0.98];

/// How many leans precede the mirrors': both sides' counts, the echoes and the overdue throw.
const PLAIN: usize = 2 * counts::LEANS + echoes::LEANS + 1;
pub const LEANS: usize = PLAIN + MIRROR_DECAYS.len();

#[derive(Clone)]
pub struct Evidence {
    player: Counts,
    computer: Counts,
    echoes: Echoes,
    mirrors: [Selector; MIRROR_DECAYS.len()],
    /// Exchanges observed.
    pub seen: u32,
    /// The player's counts come first, and then the computer's.
    pub leans: Vec<Lean>,
    /// The same leans, sharpened.
    pub guesses: Vec<Lean>,
}

impl Evidence {
    pub fn new() -> Self {
        let mut evidence = Self {
            player: Counts::new(),
            computer: Counts::new(),
            echoes: Echoes::default(),
            mirrors: MIRROR_DECAYS.map(|decay| Selector::new(PLAIN, decay)),
            seen: 0,
            leans: Vec::new(),
            guesses: Vec::new(),
        };
        evidence.gather();
        evidence
    }

    /// The last exchanges, from the player's side.
    pub fn recent(&self) -> &Recent {
        self.player.recent()
    }

    pub fn observe(&mut self, player: usize, computer: usize) {
        self.player.observe(player, computer);
        self.computer.observe(computer, player);
        self.echoes.observe(player, computer);
        for mirror in &mut self.mirrors {
            mirror.observe(&self.guesses, computer);
        }
        self.seen = self.seen.saturating_add(1);
        self.gather();
    }

    fn gather(&mut self) {
        self.leans.clear();
        self.player.predict(&mut self.leans);
        self.computer.predict(&mut self.leans);
        self.echoes.predict(&mut self.leans);
        self.leans.push(self.player.overdue());

        self.guesses.clear();
        for lean in &self.leans {
            self.guesses.push(lean.sharpened());
        }
        for mirror in &self.mirrors {
            let guess = mirror.predict(&self.guesses);
            self.leans.push(guess);
            self.guesses.push(guess);
        }
    }
}
