//! The opponent itself. `docs/mind-reader.md` shows how the parts fit.

mod context;
pub mod counts;
mod echoes;
pub mod lean;
mod math;
mod mixer;
pub mod people;
mod selector;
mod stop_loss;
mod vote;
mod weights;

use self::{counts::Counts, echoes::Echoes, lean::Lean, mixer::Mixer, people::Weights};
use self::{selector::Selector, stop_loss::StopLoss, vote::Vote};
use crate::rules::rps::throw::{Exchange, Throw};

const LEANS: usize = 2 * counts::LEANS + echoes::LEANS;
const SELECTOR_DECAYS: [f32; 5] = [0.7, 0.9, 0.97, 0.99, 1.0];

/// A Rock, Paper, Scissors opponent that learns the player's habits.
#[derive(Clone)]
pub struct MindReader {
    weights: &'static Weights,
    player: Counts,
    computer: Counts,
    echoes: Echoes,
    mixers: [Mixer; 3],
    selectors: [Selector; SELECTOR_DECAYS.len()],
    vote: Vote,
    stop_loss: StopLoss,
    leans: Vec<Lean>,
    guesses: Vec<usize>,
    forecasts: Vec<Lean>,
    reply: usize,
    throw: usize,
}

impl MindReader {
    /// An opponent that has seen nothing yet.
    pub fn new(seed: u64) -> Self {
        Self::with_weights(seed, &weights::FITTED)
    }

    pub(crate) fn with_weights(seed: u64, weights: &'static Weights) -> Self {
        let mut reader = Self {
            weights,
            player: Counts::new(),
            computer: Counts::new(),
            echoes: Echoes::default(),
            mixers: [
                Mixer::new(LEANS, 0.02, 1.0),
                Mixer::new(LEANS, 0.08, 1.0),
                Mixer::new(LEANS, 0.15, 0.98),
            ],
            selectors: SELECTOR_DECAYS.map(|decay| Selector::new(LEANS, decay)),
            vote: Vote::new(4 + SELECTOR_DECAYS.len()),
            stop_loss: StopLoss::new(seed),
            leans: Vec::new(),
            guesses: Vec::new(),
            forecasts: Vec::new(),
            reply: 0,
            throw: 0,
        };
        reader.plan();
        reader
    }

    /// Its next throw, which depends only on the seed and the exchanges observed.
    pub fn choose(&self) -> Throw {
        Throw::ALL[self.throw]
    }

    /// Learns from an exchange. The computer's throw need not be the one that it chose.
    pub fn observe(&mut self, exchange: Exchange) {
        let (player, computer) = (exchange.player as usize, exchange.computer as usize);
        for mixer in &mut self.mixers {
            mixer.observe(&self.leans, player);
        }
        for selector in &mut self.selectors {
            selector.observe(&self.guesses, player);
        }
        self.vote.observe(&self.forecasts, player);
        self.stop_loss.observe(self.reply, player);
        self.player.observe(player, computer);
        self.computer.observe(computer, player);
        self.echoes.observe(player, computer);
        self.plan();
    }

    fn plan(&mut self) {
        self.leans.clear();
        self.player.predict(&mut self.leans);
        self.computer.predict(&mut self.leans);
        self.echoes.predict(&mut self.leans);
        self.guesses.clear();
        for lean in &self.leans {
            self.guesses.push(lean.top());
        }
        let typical = people::predict(self.weights, &self.leans, self.player.recent());
        self.forecasts.clear();
        self.forecasts.push(typical.softmax());
        let mut prior = typical;
        for mixer in &mut self.mixers {
            self.forecasts.push(mixer.predict(prior, &self.leans));
            prior = Lean::default();
        }
        for selector in &self.selectors {
            self.forecasts.push(selector.predict(&self.guesses));
        }
        self.reply = self.vote.reply(&self.forecasts);
        self.throw = self.stop_loss.guard(self.reply);
    }
}
