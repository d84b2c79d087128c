//! How each game's puzzle goes into a challenge, and comes out of one.

use crate::games::{hangman, high_low};
use crate::link::{Mark, Shared};
use crate::rules::countries::{Country, Lexicon};
use crate::rules::hangman::{Chances, Puzzle};
use crate::rules::high_low::Host;
use crate::rules::outcome::Outcome;
use crate::store::Record;
use crate::table::GameViews;

pub trait ChallengeGame: GameViews {
    fn challenge(round: &Self::Round, theirs: Mark) -> Shared;

    /// `None` for a challenge to another game.
    fn accept(challenge: &Shared, lexicon: &Lexicon) -> Option<Self::Round>;
}

impl ChallengeGame for hangman::State {
    fn challenge(round: &Self::Round, theirs: Mark) -> Shared {
        let puzzle = round.puzzle();
        Shared::Hangman {
            answer: puzzle.answer.clone(),
            clue: puzzle.clue.clone(),
            country: puzzle.code,
            alphabet: puzzle.alphabet,
            chances: puzzle.chances.count(),
            theirs,
        }
    }

    fn accept(challenge: &Shared, lexicon: &Lexicon) -> Option<Self::Round> {
        let Shared::Hangman {
            answer,
            clue,
            country,
            alphabet,
            chances,
            ..
        } = challenge
        else {
            return None;
        };
        // A link must not pass its own text off as one of our countries. If its language isn't
        // loaded, the name can't be checked, and the page says that it came from the sender.
        let known = || {
            lexicon
                .and_english()
                .filter(|known| known.alphabet() == *alphabet)
        };
        let is_its_name = |country| {
            known().next().is_none() || known().any(|known| known.name(country) == answer)
        };
        let code = country
            .filter(|&code| clue.is_empty() && Country::from_code(code).is_some_and(is_its_name));
        let named = known().find_map(|known| known.find(answer));
        Some(Self::Round::new(Puzzle {
            answer: answer.clone(),
            clue: clue.clone(),
            code,
            about: named.filter(|_| code.is_none()).map(Country::code),
            alphabet: *alphabet,
            chances: Chances::new(*chances)?,
        }))
    }
}

impl ChallengeGame for high_low::State {
    fn challenge(round: &Self::Round, theirs: Mark) -> Shared {
        let puzzle = round.puzzle();
        Shared::HighLow { puzzle, theirs }
    }

    fn accept(challenge: &Shared, _: &Lexicon) -> Option<Self::Round> {
        let Shared::HighLow { puzzle, .. } = *challenge else {
            return None;
        };
        Some(Self::Round::new(puzzle))
    }
}

pub fn is_liar(challenge: &Shared) -> bool {
    matches!(challenge, Shared::HighLow { puzzle, .. } if puzzle.host() != Host::Honest)
}

/// A result, as a link carries it.
pub fn mark(result: &Record) -> Mark {
    Mark {
        won: result.outcome == Outcome::Won,
        count: result.figures[0],
        helped: result.helped,
    }
}
