//! Where a table's rounds come from, where they are saved, and what they count for.

use std::rc::Rc;

use crate::link::{LinkError, Shared};
use crate::rules::countries::Country;
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::hangman::{self, Chances, Pool};
use crate::rules::high_low::{self, Reverse};
use crate::rules::rng::{Rng, digest};
use crate::rules::round::Round;
use crate::rules::rps::{Length, Match, Opponent};
use crate::rules::words::WordSet;
use crate::store::{MatchLength, Mode, Save, Slot, Store};

#[derive(Clone)]
pub enum Source {
    Free(Game),
    Liar,
    Reverse,
    Daily(Day, Game),
    Link(Slot, Rc<Shared>),
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.slot() == other.slot()
    }
}

impl Source {
    pub fn link(code: &str) -> Result<Self, LinkError> {
        let shared = Shared::read(code)?;
        // From the clean code, so that a link with and without a chat app's litter is one link.
        let slot = Slot::Link(digest(shared.code().as_bytes()));
        Ok(Self::Link(slot, Rc::new(shared)))
    }

    pub fn slot(&self) -> Slot {
        match *self {
            Self::Free(game) => Slot::Free(game),
            Self::Liar => Slot::Liar,
            Self::Reverse => Slot::Reverse,
            Self::Daily(day, game) => Slot::Daily(day, game),
            Self::Link(slot, _) => slot,
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Free(game) | Self::Daily(_, game) => *game,
            Self::Liar | Self::Reverse => Game::HighLow,
            Self::Link(_, shared) if matches!(**shared, Shared::HighLow { .. }) => Game::HighLow,
            Self::Link(..) => Game::Hangman,
        }
    }

    /// Whether there is always another round to deal.
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Free(_) | Self::Liar | Self::Reverse)
    }

    pub fn shared(&self) -> Option<&Shared> {
        match self {
            Self::Link(_, shared) => Some(shared),
            _ => None,
        }
    }

    pub fn word_set(&self) -> Option<&WordSet> {
        match self.shared()? {
            Shared::Words(set) => Some(set),
            _ => None,
        }
    }

    /// A new round. `None` for free Rock, Paper, Scissors, which needs an opponent first.
    pub fn deal(&self, store: &Store, seed: u64) -> Option<Save> {
        let free = |mode, round| Some(Save::new(id_from(seed), mode, round));
        let once = |mode, round| Some(Save::new(self.slot().fixed_id(), mode, round));
        match self {
            Self::Free(Game::Hangman) => {
                let pool: Pool = store.setting();
                let country = pool.deal(&store.history().meetings(), seed)?;
                free(
                    Mode::Countries(pool),
                    hangman_round(hangman::Puzzle::of(country, store.setting())),
                )
            }
            Self::Free(Game::HighLow) => {
                let range = store.setting();
                free(
                    Mode::Classic(range),
                    high_low_round(high_low::Puzzle::deal(range, seed)),
                )
            }
            Self::Free(Game::Rps) => None,
            Self::Liar => free(
                Mode::Liar,
                high_low_round(high_low::Puzzle::deal_liar(seed)),
            ),
            Self::Reverse => free(Mode::Reverse, Round::Reverse(Reverse::new(seed))),
            &Self::Daily(day, game) => Some(Save {
                day: Some(day),
                ..once(Mode::Daily(game), daily_round(day, game)?)?
            }),
            Self::Link(_, shared) => match &**shared {
                Shared::Words(set) => deal_word(set, Vec::new(), seed),
                Shared::HighLow { puzzle, .. } => {
                    once(Mode::Challenge(Game::HighLow), high_low_round(*puzzle))
                }
                Shared::Hangman {
                    answer,
                    clue,
                    country,
                    chances,
                    ..
                } => {
                    let named = Country::from_name(answer)
                        .filter(|known| known.name() == answer)
                        .map(Country::code);
                    let puzzle = hangman::Puzzle {
                        answer: answer.clone(),
                        clue: clue.clone(),
                        // A link can't pass its own text off as one of our countries.
                        code: country.filter(|_| *country == named && clue.is_empty()),
                        chances: Chances::new(*chances)?,
                    };
                    once(Mode::Challenge(Game::Hangman), hangman_round(puzzle))
                }
            },
        }
    }
}

/// A free match, against a Mind Reader that remembers the player.
pub fn deal_match(opponent: Opponent, length: Length, store: &Store, seed: u64) -> Save {
    let memory = if opponent == Opponent::MindReader {
        store.memory()
    } else {
        Vec::new()
    };
    let round = Round::Rps(Match::new(opponent, length, seed, memory));
    Save::new(id_from(seed), Mode::Against(opponent), round)
}

pub fn chosen_length(opponent: Opponent, store: &Store) -> Length {
    store
        .setting::<MatchLength>()
        .0
        .unwrap_or(opponent.usual_length())
}

/// The word of a set that follows the `earlier` ones, if there is one.
pub fn deal_word(set: &WordSet, earlier: Vec<Option<u8>>, seed: u64) -> Option<Save> {
    let entry = set.entries.get(earlier.len())?;
    let round = hangman_round(hangman::Puzzle {
        answer: entry.word.clone(),
        clue: entry.clue.clone(),
        code: None,
        chances: Chances::new(set.chances)?,
    });
    Some(Save {
        earlier,
        ..Save::new(id_from(seed), Mode::OwnWords, round)
    })
}

/// Default rules, whatever the player's options.
fn daily_round(day: Day, game: Game) -> Option<Round> {
    Some(match game {
        Game::Hangman => hangman_round(hangman::Puzzle::of(
            Country::from_code(day.country())?,
            Chances::USUAL,
        )),
        Game::HighLow => high_low_round(day.high_low()),
        Game::Rps => Round::Rps(Match::new(
            Opponent::MindReader,
            Length::DAILY,
            day.rps_seed(),
            Vec::new(),
        )),
    })
}

fn hangman_round(puzzle: hangman::Puzzle) -> Round {
    Round::Hangman(hangman::Round::new(puzzle))
}

fn high_low_round(puzzle: high_low::Puzzle) -> Round {
    Round::HighLow(high_low::Round::new(puzzle))
}

fn id_from(seed: u64) -> u64 {
    Rng::new(!seed).next_u64()
}
