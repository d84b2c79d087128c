//! One fact being asked.

use super::naming::{Naming, judge};
use super::{Fact, Heard, Kind, Knowledge, Plan, Recall};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::{Country, Hint, Lexicon, Wording};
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
    /// Name a marked country's capital. The country isn't named, as that would give it away.
    MarkedCapital,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub fact: Fact,
    pub form: Form,
    /// Even a map question is a Hangman round: a right tap wins it, and a wrong tap gives it up.
    round: Round,
    lexicon: Lexicon,
    heard: Option<Heard>,
    mistaken_for: Option<Country>,
}

impl Question {
    /// Reviews of a place alternate between tapping it on the map and naming it.
    pub fn new(fact: Fact, knowledge: &Knowledge, plan: Plan, lexicon: &Lexicon) -> Self {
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
        let mut puzzle = Puzzle::of(country, Chances::USUAL).spelt_in(lexicon);
        if kind == Kind::Capital {
            (puzzle.answer, puzzle.code) =
                (lexicon.wording(country, Wording::Capital).into(), None);
        }
        Self {
            fact,
            form,
            round: Round::new(puzzle),
            lexicon: lexicon.clone(),
            heard: None,
            mistaken_for: None,
        }
    }

    /// Replays the moves of an unfinished question, with the spelling that it had then. Moves that
    /// are invalid, or would end the question, are ignored.
    pub fn resume(&mut self, spelling: Option<(String, Alphabet)>, moves: Vec<Move>) {
        let mut puzzle = self.round.puzzle().clone();
        if let Some(spelling) = spelling {
            (puzzle.answer, puzzle.alphabet) = spelling;
        }
        let restored = Round::restore(puzzle, moves);
        if let Some(round) =
            restored.filter(|round| round.outcome().is_none() && self.form != Form::Tap)
        {
            self.round = round;
        }
    }

    pub fn try_letter(&mut self, typed: char) -> Result<Verdict, Refusal> {
        self.round.try_letter(typed)
    }

    /// Guesses the whole answer. A single letter is an ordinary try.
    pub fn say(&mut self, typed: &str) -> Result<Verdict, Refusal> {
        let puzzle = self.round.puzzle();
        let letters: Vec<_> = puzzle.alphabet.spelling(typed).collect();
        let naming = if puzzle.spelling().eq(letters.iter().copied()) {
            Naming::Right(Heard::Exactly)
        } else {
            judge(self.fact, typed, &self.lexicon)
        };
        match naming {
            Naming::Right(heard) => {
                self.round.play(Move::RightName)?;
                self.heard = Some(heard);
                Ok(Verdict::RightName)
            }
            // Fewer than two of its letters are in this alphabet, so it can't be a name.
            Naming::Unknown(_) | Naming::Refused(Refusal::NoSuchCountry) if letters.len() < 2 => {
                self.round.try_name(typed, &self.lexicon)
            }
            Naming::Wrong(name) | Naming::Unknown(name) => {
                self.round.play(Move::WrongName(name.clone()))?;
                Ok(Verdict::WrongName(name))
            }
            Naming::Refused(refusal) => Err(refusal),
        }
    }

    /// A tap on a small country's ring may also be on the land `beneath` it. Either one counts.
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

    /// How the right name was typed, once it has been.
    pub fn heard(&self) -> Option<&Heard> {
        self.heard.as_ref()
    }

    /// The country that was tapped by mistake, if any.
    pub fn mistaken_for(&self) -> Option<Country> {
        self.mistaken_for
    }

    /// How well the fact was recalled. `None` until the question is over.
    pub fn recall(&self) -> Option<Recall> {
        Some(match (self.round.outcome()?, self.round.moves()) {
            (Outcome::Won, [Move::RightName]) => Recall::Said,
            (Outcome::Won, _) => Recall::Spelt,
            (Outcome::Lost | Outcome::Tied, _) => Recall::Missed,
        })
    }
}
