//! A day as the source of one round of each of its games.

use super::onward;
use super::saved::days;
use crate::games::{hangman, high_low, rps};
use crate::rules::countries::{Country, Lexicon};
use crate::rules::daily::{Day, Timing};
use crate::rules::hangman::{Chances, Puzzle};
use crate::rules::mode::Mode;
use crate::rules::playable::Playable;
use crate::rules::rps::{Length, Opponent};
use crate::store::{History, Record, Save, Settings, Slot, Store};
use crate::table::{GameViews, Next, Source, World};

pub trait DailyGame: GameViews {
    /// The day's round. It has the usual rules, whatever the player's options.
    fn round_of(day: Day, lexicon: &Lexicon) -> Option<Self::Round>;
}

impl DailyGame for hangman::State {
    fn round_of(day: Day, lexicon: &Lexicon) -> Option<Self::Round> {
        let puzzle = Puzzle::of(Country::from_code(day.country())?, Chances::USUAL);
        Some(Self::Round::new(puzzle.spelt_in(lexicon)))
    }
}

impl DailyGame for high_low::State {
    fn round_of(day: Day, _: &Lexicon) -> Option<Self::Round> {
        Some(Self::Round::new(day.high_low()))
    }
}

impl DailyGame for rps::State {
    fn round_of(day: Day, _: &Lexicon) -> Option<Self::Round> {
        Some(Self::Round::new(
            Opponent::MindReader,
            Length::DAILY,
            day.rps_seed(),
            Vec::new(),
        ))
    }
}

impl<G: DailyGame> Source<G> for Day {
    fn slot(&self) -> Slot {
        Slot::Daily(*self, G::GAME)
    }

    fn mode(&self, _: &Settings) -> Option<Mode> {
        Some(Mode::Daily(G::GAME))
    }

    fn deal(
        &self,
        mode: Mode,
        _: Option<&Save<G::Round>>,
        world: &World<G>,
    ) -> Option<Save<G::Round>> {
        let id = Slot::Daily(*self, G::GAME).fixed_id();
        Some(Save {
            day: Some(*self),
            ..Save::new(id, mode, G::round_of(*self, &world.lexicon)?)
        })
    }

    fn next(&self, _: &Save<G::Round>, world: &World<G>) -> Next<G::Round> {
        Next::Page(onward::route(*self, G::GAME, &world.history, world.today))
    }

    fn on_saved(&self, store: &mut Store, _: &Save<G::Round>, after: &Save<G::Round>) {
        if after.round.finished() {
            days::drop_old_saves(store, *self);
        }
    }

    fn counted<'a>(&self, history: &'a History) -> Option<&'a Record> {
        let mut records = history.records().iter();
        records.find(|record| record.day == Some(*self) && record.mode == Mode::Daily(G::GAME))
    }

    fn day(&self) -> Option<Day> {
        Some(*self)
    }

    fn timing(&self, store: &Store, today: Day) -> Timing {
        days::timing(store, *self, today)
    }

    fn is_series(&self) -> bool {
        true
    }
}
