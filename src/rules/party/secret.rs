//! Makes a round from the secret that one player, the setter, typed or picked.

use super::Play;
use crate::rules::alphabet::{Alphabet, guess};
use crate::rules::countries::Lexicon;
use crate::rules::hangman::{self, Chances};
use crate::rules::high_low::{self, Host, NumberError, Range, read_number};
use crate::rules::sets::text::{fault_in, to_word};
use crate::rules::sets::{Entry, Fault, MAX_CLUE, WordSet, emoji_for, tidy};

/// The word is played in the first of `languages` if that has all its letters. Guessing the
/// alphabet from each word would give letters away, so that is only the fallback.
pub fn hide_word(
    word: &str,
    clue: &str,
    languages: &[Alphabet],
    chances: Chances,
) -> Result<Play, Fault> {
    let (answer, clue) = (to_word(word), tidy(clue));
    let letters = || answer.chars().filter(|character| character.is_alphabetic());
    let usual = languages
        .first()
        .filter(|usual| letters().all(|letter| usual.owns(letter)));
    let alphabet = usual
        .copied()
        .unwrap_or_else(|| guess([answer.as_str()].into_iter(), languages));
    match fault_in(&answer, alphabet) {
        Some(fault) => Err(fault),
        None if clue.chars().count() > MAX_CLUE => Err(Fault::ClueTooLong),
        None => Ok(round_of(answer, clue, alphabet, chances)),
    }
}

/// Hides a picture's word. The picture would give it away, so the clue is the set's title.
pub fn hide_picture(set: &WordSet, entry: &Entry, chances: Chances) -> Play {
    round_of(entry.word.clone(), set.title.clone(), set.alphabet, chances)
}

/// Once a round from [`hide_picture`] is over, shows the picture as its clue.
pub fn with_picture(round: &hangman::Round, lexicon: &Lexicon) -> hangman::Round {
    let puzzle = round.puzzle();
    let emoji = round
        .outcome()
        .and_then(|_| emoji_for(&puzzle.clue, &puzzle.answer, lexicon));
    let pictured = |emoji: &str| {
        let puzzle = hangman::Puzzle {
            clue: emoji.into(),
            ..puzzle.clone()
        };
        hangman::Round::restore(puzzle, round.moves().into())
    };
    emoji.and_then(pictured).unwrap_or_else(|| round.clone())
}

fn round_of(answer: String, clue: String, alphabet: Alphabet, chances: Chances) -> Play {
    Play::Hangman(hangman::Round::new(hangman::Puzzle {
        answer,
        clue,
        code: None,
        about: None,
        alphabet,
        chances,
    }))
}

pub fn hide_number(typed: &str, range: Range) -> Result<Play, NumberError> {
    let puzzle = high_low::Puzzle::new(range, read_number(typed, range.max())?, Host::Honest);
    Ok(Play::HighLow(high_low::Round::new(
        puzzle.ok_or(NumberError::AboveMax)?,
    )))
}
