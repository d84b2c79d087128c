//! One fact being asked.

use super::naming::{Naming, judge};
use super::{Fact, Heard, Kind, Knowledge, Plan, Recall};
use crate::rules::countries::{Country, Hint, Wording};
use crate::rules::hangman::{Chances, Move, Puzzle, Refusal, Round, Verdict};
use crate::rules::outcome::Outcome;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Find the country on the map.
    Tap,
    /// Name the country that is marked.
    Marked,
    Flag,
    Capital,
    /// The capital of a country that is marked, since its name would spell the answer.
    MarkedCapital,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub fact: Fact,
    pub form: Form,
    /// A tap ends it too, as a right name or as giving up.
    round: Round,
    heard: Option<Heard>,
    mistaken_for: Option<Country>,
}

impl Question {
    /// A place is tapped on one day and named on the next.
    pub fn new(fact: Fact, knowledge: &Knowledge, plan: Plan) -> Self {
        let Fact { country, kind } = fact;
        let form = match kind {
            Kind::Place if plan.is_in_words || knowledge.earlier_reviews(fact) % 2 == 1 => {
                Form::Marked
            }
            Kind::Place => Form::Tap,
            Kind::Flag => Form::Flag,
            Kind::Capital if country.hints().contains(&Hint::Capital) => Form::Capital,
            Kind::Capital => Form::MarkedCapital,
        };
        let mut puzzle = Puzzle::of(country, Chances::USUAL);
        if kind == Kind::Capital {
            (puzzle.answer, puzzle.code) = (country.in_english(Wording::Capital).into(), None);
        }
        Self {
            fact,
            form,
            round: Round::new(puzzle),
            heard: None,
            mistaken_for: None,
        }
    }

    /// Replays the tries of a question that was left open. Any others are ignored.
    pub fn resume(&mut self, moves: Vec<Move>) {
        let restored = Round::restore(self.round.puzzle().clone(), moves);
        if let Some(round) =
            restored.filter(|round| round.outcome().is_none() && self.form != Form::Tap)
        {
            self.round = round;
        }
    }

    pub fn try_letter(&mut self, typed: char) -> Result<Verdict, Refusal> {
        self.round.try_letter(typed)
    }

    /// A single letter is an ordinary try.
    pub fn say(&mut self, typed: &str) -> Result<Verdict, Refusal> {
        if self
            .round
            .puzzle()
            .alphabet
            .spelling(typed)
            .nth(1)
            .is_none()
        {
            return self.round.try_name(typed);
        }
        match judge(self.fact, typed) {
            Naming::Right(heard) => {
                self.round.play(Move::RightName)?;
                self.heard = Some(heard);
                Ok(Verdict::RightName)
            }
            Naming::Wrong(name) => {
                self.round.play(Move::WrongName(name.clone()))?;
                Ok(Verdict::WrongName(name))
            }
            Naming::Refused(refusal) => Err(refusal),
        }
    }

    /// A tap on a small country's ring may be on another's land as well, and either will do.
    pub fn tap(&mut self, tapped: Country, beneath: Option<Country>) {
        if [Some(tapped), beneath].contains(&Some(self.fact.country)) {
            _ = self.round.play(Move::RightName);
        } else if self.round.play(Move::GiveUp).is_ok() {
            self.mistaken_for = Some(tapped);
        }
    }

    pub fn give_up(&mut self) {
        self.round.give_up();
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Once the right name has been typed.
    pub fn heard(&self) -> Option<Heard> {
        self.heard
    }

    /// After a wrong tap.
    pub fn mistaken_for(&self) -> Option<Country> {
        self.mistaken_for
    }

    /// Once it is over.
    pub fn recall(&self) -> Option<Recall> {
        Some(match (self.round.outcome()?, self.round.moves()) {
            (Outcome::Won, [Move::RightName]) => Recall::Said,
            (Outcome::Won, _) => Recall::Spelt,
            (Outcome::Lost | Outcome::Tied, _) => Recall::Missed,
        })
    }
}
