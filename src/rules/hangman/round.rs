//! A round of Hangman: its puzzle and its moves. Everything else is computed from those.

use super::Puzzle;
use crate::rules::alphabet::Script;
use crate::rules::countries::{Country, Hint, Lexicon};
use crate::rules::letters::is_combining_mark;
use crate::rules::outcome::Outcome;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// One of the alphabet's keys.
    Letter(char),
    RightName,
    /// A wrong guess at the whole answer. A country is held by its English name.
    WrongName(String),
    Hint,
    GiveUp,
}

/// What a move found out.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Hit { letter: char, times: usize },
    Miss(char),
    RightName,
    WrongName(String),
    Hint(Hint),
}

/// Why an input was not taken as a move. A refusal costs nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    AlreadyTried(char),
    NotALetter(char),
    /// A letter of another script, such as Cyrillic. The keyboard's layout is the likely cause.
    OtherScript(char),
    EmptyName,
    NameAlreadyTried,
    NoSuchCountry,
    /// The name could mean two countries, as "Congo" can.
    TwoCountries,
    /// The guess has the wrong number of letters. Only own words are checked in this way.
    WrongLength,
    NoHintsLeft,
    Over,
}

/// One character of the answer, as the player may see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Hidden,
    Found(char),
    /// A letter that only the loss of the round revealed.
    Missed(char),
    /// Punctuation, which shows from the start.
    Given(char),
    Space,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    puzzle: Puzzle,
    moves: Vec<Move>,
}

impl Round {
    pub fn new(puzzle: Puzzle) -> Self {
        let moves = Vec::new();
        Self { puzzle, moves }
    }

    /// Replays a save. `None` if no player could have made these moves.
    pub fn restore(puzzle: Puzzle, moves: Vec<Move>) -> Option<Self> {
        let mut round = Self::new(puzzle);
        for next in moves {
            round.play(next).ok()?;
        }
        (round.letter_count() > 0).then_some(round)
    }

    pub fn try_letter(&mut self, typed: char) -> Result<Verdict, Refusal> {
        if self.is_foreign(typed) {
            return Err(Refusal::OtherScript(typed));
        }
        let letter = self.puzzle.alphabet.key_for(typed);
        let letter = letter.ok_or(Refusal::NotALetter(typed))?;
        self.play(Move::Letter(letter))?;
        let times = self.puzzle.spelling().filter(|&key| key == letter).count();
        Ok(match times {
            0 => Verdict::Miss(letter),
            _ => Verdict::Hit { letter, times },
        })
    }

    /// Guesses the whole answer. A single letter is an ordinary try. A country may be named as the
    /// tiles spell it, in the player's language or in English, even in another script.
    pub fn try_name(&mut self, typed: &str, lexicon: &Lexicon) -> Result<Verdict, Refusal> {
        let typed = typed.trim_ascii();
        let alphabet = self.puzzle.alphabet;
        // A phone may add a full stop to a letter, or send its accent separately.
        let is_letter_or_mark = |c: char| {
            alphabet.key_for(c).is_some() || c.is_ascii_punctuation() || is_combining_mark(c)
        };
        let named = self.puzzle.subject().and_then(|_| lexicon.find(typed));
        let mut letters = alphabet.spelling(typed);
        match (typed.chars().next(), letters.next(), letters.next()) {
            (None, ..) => return Err(Refusal::EmptyName),
            (Some(only), ..) if only.len_utf8() == typed.len() => return self.try_letter(only),
            _ if named.is_some() || (self.puzzle.code.is_some() && lexicon.is_ambiguous(typed)) => {
            }
            (Some(first), None, _) if self.is_foreign(first) => {
                return self.try_letter(first);
            }
            (_, Some(letter), None) if typed.chars().all(is_letter_or_mark) => {
                return self.try_letter(letter);
            }
            _ => {}
        }
        let Some(wrong) = self.wrong_name(typed, named, lexicon)? else {
            self.play(Move::RightName)?;
            return Ok(Verdict::RightName);
        };
        self.play(Move::WrongName(wrong.clone()))?;
        Ok(Verdict::WrongName(wrong))
    }

    fn is_foreign(&self, typed: char) -> bool {
        Script::of(typed).is_some_and(|script| Some(script) != self.puzzle.alphabet.script())
    }

    /// `None` if the name is right. Otherwise its standard form, so that a repeat is recognised.
    fn wrong_name(
        &self,
        typed: &str,
        named: Option<Country>,
        lexicon: &Lexicon,
    ) -> Result<Option<String>, Refusal> {
        let puzzle = &self.puzzle;
        let spelling = || puzzle.alphabet.spelling(typed);
        let keys: String = spelling().collect();
        let is_spelt = puzzle.alphabet.is_typed_as(puzzle.spelling(), &keys);
        if is_spelt || (named.is_some() && named == puzzle.subject()) {
            return Ok(None);
        }
        match (puzzle.code, named) {
            (Some(_), Some(other)) => Ok(Some(other.name().into())),
            (Some(_), None) if lexicon.is_ambiguous(typed) => Err(Refusal::TwoCountries),
            (Some(_), None) => Err(Refusal::NoSuchCountry),
            (None, _) if spelling().count() != self.letter_count() => Err(Refusal::WrongLength),
            (None, _) => Ok(Some(keys)),
        }
    }

    pub fn take_hint(&mut self) -> Result<Verdict, Refusal> {
        let hint = self.next_hint().ok_or(Refusal::NoHintsLeft)?;
        self.play(Move::Hint)?;
        Ok(Verdict::Hint(hint))
    }

    pub fn give_up(&mut self) {
        _ = self.play(Move::GiveUp);
    }

    pub fn take_back(&mut self) -> Option<Move> {
        self.moves.pop()
    }

    /// The one place where a move is made.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        let repeated = self.moves.contains(&next);
        match next {
            _ if self.outcome().is_some() => Err(Refusal::Over),
            Move::Letter(other) if !self.puzzle.alphabet.has_key(other) => {
                Err(Refusal::NotALetter(other))
            }
            Move::Letter(letter) if repeated => Err(Refusal::AlreadyTried(letter)),
            Move::WrongName(_) if repeated => Err(Refusal::NameAlreadyTried),
            Move::Hint if self.count(&Move::Hint) == MOST_HINTS => Err(Refusal::NoHintsLeft),
            _ => {
                self.moves.push(next);
                Ok(())
            }
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn has_tried(&self, letter: char) -> bool {
        self.moves.contains(&Move::Letter(letter))
    }

    pub fn misses(&self) -> u8 {
        let is_miss = |made: &&Move| match made {
            Move::Letter(letter) => !self.puzzle.has(*letter),
            other => matches!(other, Move::WrongName(_)),
        };
        self.moves.iter().filter(is_miss).count() as u8
    }

    pub fn chances_left(&self) -> u8 {
        self.puzzle.chances.count() - self.misses()
    }

    pub fn letter_count(&self) -> usize {
        self.puzzle.spelling().count()
    }

    /// How many tiles no try has revealed.
    pub fn letters_hidden(&self) -> usize {
        let hidden = self
            .puzzle
            .spelling()
            .filter(|&letter| !self.has_tried(letter));
        hidden.count()
    }

    /// The hints taken so far, in order.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = self.all_hints();
        hints.truncate(self.count(&Move::Hint));
        hints
    }

    pub fn next_hint(&self) -> Option<Hint> {
        self.all_hints().get(self.count(&Move::Hint)).copied()
    }

    fn all_hints(&self) -> Vec<Hint> {
        let country = self.puzzle.country();
        country.map(|country| country.hints()).unwrap_or_default()
    }

    fn count(&self, kind: &Move) -> usize {
        self.moves.iter().filter(|&made| made == kind).count()
    }

    pub fn helped(&self) -> bool {
        self.moves.contains(&Move::Hint)
    }

    pub fn gave_up(&self) -> bool {
        self.moves.contains(&Move::GiveUp)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.moves.contains(&Move::RightName) || self.letters_hidden() == 0 {
            Some(Outcome::Won)
        } else {
            (self.gave_up() || self.chances_left() == 0).then_some(Outcome::Lost)
        }
    }

    pub fn tiles(&self) -> Vec<Tile> {
        let (outcome, alphabet) = (self.outcome(), self.puzzle.alphabet);
        let tile = |character| match (alphabet.key_for(character), outcome) {
            (None, _) if character == ' ' => Tile::Space,
            (None, _) => Tile::Given(character),
            (Some(letter), _) if self.has_tried(letter) => Tile::Found(character),
            (_, Some(Outcome::Won)) => Tile::Found(character),
            (_, Some(_)) => Tile::Missed(character),
            (_, None) => Tile::Hidden,
        };
        alphabet.lay_out(&self.puzzle.answer).map(tile).collect()
    }
}

const MOST_HINTS: usize = 3;

#[cfg(test)]
#[path = "round_tests.rs"]
mod tests;
