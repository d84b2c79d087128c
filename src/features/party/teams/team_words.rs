//! The words that teams play: a pool of countries, or a set.

use std::rc::Rc;

use super::saved::KeptTeams;
use crate::link::{Link, LinkError, Route};
use crate::rules::countries::{Country, Lexicon};
use crate::rules::hangman::{Chances, Meeting, Pool, Puzzle};
use crate::rules::party::Teams;
use crate::rules::sets::{Attempt, Progress, is_playable};

#[derive(Clone, Debug, PartialEq)]
pub enum TeamWords {
    Pool(Pool),
    /// A link to a set.
    Set(Rc<Link>),
}

impl TeamWords {
    /// Parses the text that [`Route::Teams`] holds.
    pub fn read(words: &str) -> Result<Self, LinkError> {
        if let Some(pool) = Pool::from_key(words) {
            return Ok(Self::Pool(pool));
        }
        let link = Some(Link::read(words)?).filter(|link| link.word_set().is_some());
        Ok(Self::Set(link.ok_or(LinkError::Altered)?.into()))
    }

    pub fn route(&self) -> Route {
        Route::Teams(match self {
            Self::Pool(_) => self.name(),
            Self::Set(link) => link.code.clone(),
        })
    }

    /// The name that a match on these words is stored under.
    pub fn name(&self) -> String {
        match self {
            Self::Pool(pool) => pool.key().into(),
            Self::Set(link) => format!("{:x}", link.id),
        }
    }

    pub fn link(&self) -> Option<Rc<Link>> {
        match self {
            Self::Pool(_) => None,
            Self::Set(link) => Some(link.clone()),
        }
    }

    /// A match that is yet to begin.
    pub fn deal(&self, meetings: &[Meeting], seed: u64, lexicon: &Lexicon) -> KeptTeams {
        let drawn = match self {
            Self::Pool(pool) => Teams::draw(*pool, meetings, seed),
            Self::Set(_) => Vec::new(),
        };
        KeptTeams {
            seed,
            names: drawn
                .iter()
                .map(|&country| lexicon.name(country).into())
                .collect(),
            alphabet: lexicon.alphabet(),
            countries: drawn.into_iter().map(Country::code).collect(),
            moves: vec![Vec::new()],
        }
    }

    /// Replays a saved match. `None` if its words or moves are not valid.
    pub fn teams(&self, kept: &KeptTeams) -> Option<Teams> {
        let puzzles: Vec<_> = match self {
            Self::Pool(_) => {
                let puzzle = |(place, &code)| {
                    let mut puzzle = Puzzle::of(Country::from_code(code)?, Chances::USUAL);
                    if let Some(name) = kept.names.get::<usize>(place) {
                        (puzzle.answer, puzzle.alphabet) = (name.clone(), kept.alphabet);
                    }
                    is_playable(&puzzle.answer, puzzle.alphabet).then_some(puzzle)
                };
                kept.countries
                    .iter()
                    .enumerate()
                    .map(puzzle)
                    .collect::<Option<_>>()?
            }
            Self::Set(link) => {
                let set = link.word_set()?;
                let order = Attempt::at(
                    set,
                    &Progress {
                        seed: kept.seed,
                        ..Progress::default()
                    },
                )
                .pass;
                order
                    .into_iter()
                    .filter_map(|place| set.puzzle(place))
                    .collect()
            }
        };
        Teams::new(puzzles).replayed(kept.moves.clone())
    }
}
