//! The opponent itself. Several voters forecast the player's throw from the same evidence, and a
//! vote picks the reply. `docs/mind-reader.md` shows how the parts fit.

mod context;
mod counts;
mod echoes;
pub mod evidence;
pub mod lean;
mod math;
mod mixer;
pub mod people;
mod selector;
mod stop_loss;
mod vote;
mod weights;

use self::evidence::{Evidence, LEANS};
use self::{lean::Lean, mixer::Mixer, people::Weights};
use self::{selector::Selector, stop_loss::StopLoss, vote::Vote};
use crate::rules::rps::throw::{Exchange, Throw};

const SELECTOR_DECAYS: [f32; 5] = [0.65, 0.9, 0.97, 0.99, 1.0];
/// A selector's forecast is always at full strength, so it is scaled down by this for the vote.
const SELECTOR_CONFIDENCE: f32 = 0.5;
/// The model of people, three mixers and the selectors.
const VOTERS: usize = 4 + SELECTOR_DECAYS.len();

/// A Rock, Paper, Scissors opponent that learns the player's habits.
///
/// Its throw is settled when it observes the exchange before, so it cannot depend on the player's.
#[derive(Clone)]
pub struct MindReader {
    weights: &'static Weights,
    evidence: Evidence,
    /// Learns how this player differs from people in general.
    personal: Mixer,
    /// Two mixers that assume nothing about people: one learns slowly, one learns and forgets fast.
    open_minded: [Mixer; 2],
    selectors: [Selector; SELECTOR_DECAYS.len()],
    vote: Vote,
    stop_loss: StopLoss,
    plan: Plan,
}

/// The next throw, and the forecasts behind it, which are scored once the player has thrown.
#[derive(Clone, Default)]
struct Plan {
    leans_and_guesses: Vec<Lean>,
    forecasts: Vec<Lean>,
    reply: usize,
    throw: usize,
}

impl MindReader {
    /// An opponent that has seen nothing yet.
    pub fn new(seed: u64) -> Self {
        Self::with_weights(seed, &weights::FITTED)
    }

    /// Cross-validation plays the same agent with other weights.
    pub(crate) fn with_weights(seed: u64, weights: &'static Weights) -> Self {
        let mut reader = Self {
            weights,
            evidence: Evidence::new(),
            personal: Mixer::new(LEANS, 0.006, 1.0),
            open_minded: [
                Mixer::new(2 * LEANS, 0.005, 1.0),
                Mixer::new(2 * LEANS, 0.03, 0.98),
            ],
            selectors: SELECTOR_DECAYS.map(|decay| Selector::new(LEANS, decay)),
            vote: Vote::new(VOTERS),
            stop_loss: StopLoss::new(seed),
            plan: Plan::default(),
        };
        reader.plan_ahead();
        reader
    }

    /// Its next throw, which depends only on the seed and the exchanges observed.
    pub fn choose(&self) -> Throw {
        Throw::ALL[self.plan.throw]
    }

    /// Learns from an exchange. The computer's throw need not be the one that it chose.
    pub fn observe(&mut self, exchange: Exchange) {
        let thrown = exchange.player as usize;
        self.personal.observe(&self.evidence.leans, thrown);
        for mixer in &mut self.open_minded {
            mixer.observe(&self.plan.leans_and_guesses, thrown);
        }
        for selector in &mut self.selectors {
            selector.observe(&self.evidence.guesses, thrown);
        }
        self.vote.observe(&self.plan.forecasts, thrown);
        self.stop_loss.observe(self.plan.reply, thrown);
        self.evidence.observe(thrown, exchange.computer as usize);
        self.plan_ahead();
    }

    fn plan_ahead(&mut self) {
        let Self { evidence, plan, .. } = self;
        plan.leans_and_guesses.clear();
        plan.leans_and_guesses.extend_from_slice(&evidence.leans);
        plan.leans_and_guesses.extend_from_slice(&evidence.guesses);

        let typical = people::predict(self.weights, evidence);
        plan.forecasts.clear();
        plan.forecasts.push(typical.softmax());
        plan.forecasts
            .push(self.personal.predict(typical, &evidence.leans));
        for mixer in &mut self.open_minded {
            plan.forecasts
                .push(mixer.predict(Lean::default(), &plan.leans_and_guesses));
        }
        for selector in &self.selectors {
            let mut forecast = selector.predict(&evidence.guesses);
            forecast.scale(SELECTOR_CONFIDENCE);
            plan.forecasts.push(forecast);
        }

        plan.reply = self.vote.reply(&plan.forecasts);
        plan.throw = self.stop_loss.guard(plan.reply);
    }
}
