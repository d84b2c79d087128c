//! Hangman for two teams. A hit keeps the turn, a miss passes it, and the team that completes a
//! word scores. All of that is computed from the moves, so undoing is taking the last one away.

use std::cmp::Ordering;

use super::Side;
use crate::rules::countries::Country;
use crate::rules::hangman::{Chances, Meeting, Move, Pool, Puzzle, Round};
use crate::rules::outcome::Outcome;
use crate::rules::rng::Rng;

/// How many countries a match draws from a pool.
const COUNTRIES: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Teams {
    /// One round for each word. The rounds after the current one have no moves yet.
    rounds: Vec<Round>,
    /// The index of the current word, or the number of words once the match is over.
    place: usize,
}

/// How a match was decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Win {
    OnWords(Side),
    /// Both teams won as many words, and this one revealed more tiles.
    OnLetters(Side),
    Tie,
}

/// Whose turn it is at one word, and how many tiles each team has revealed.
struct Course {
    /// Who is to move, or made the move that ended it.
    turn: Side,
    tiles: [usize; 2],
}

impl Teams {
    /// The teams share each word's chances, so every word gets the maximum.
    pub fn new(puzzles: impl IntoIterator<Item = Puzzle>) -> Self {
        let round = |puzzle| {
            Round::new(Puzzle {
                chances: Chances::GENEROUS,
                ..puzzle
            })
        };
        Self {
            rounds: puzzles.into_iter().map(round).collect(),
            place: 0,
        }
    }

    /// Draws different countries for a match. `meetings` are the device owner's finished rounds.
    pub fn draw(pool: Pool, meetings: &[Meeting], seed: u64) -> Vec<Country> {
        // Only the practice pool depends on what the owner has played.
        let mut meetings = if pool == Pool::Practice {
            meetings.to_vec()
        } else {
            Vec::new()
        };
        let (mut rng, mut drawn) = (Rng::new(seed), Vec::new());
        while let Some(country) = pool
            .deal(&meetings, rng.next_u64())
            .filter(|_| drawn.len() < COUNTRIES)
        {
            meetings.push(Meeting {
                country,
                pool: Some(pool),
                won_unaided: true,
            });
            drawn.push(country);
        }
        drawn
    }

    /// Restores a match from the moves of each word so far. A finished match has an extra, empty
    /// list. `None` if no teams could have made these moves.
    pub fn replayed(mut self, words: Vec<Vec<Move>>) -> Option<Self> {
        for (place, moves) in words.into_iter().enumerate() {
            if place > 0 && !self.next_word() {
                return None;
            }
            if let Some(round) = self.rounds.get_mut(place) {
                *round = Round::restore(round.puzzle().clone(), moves)?;
            }
        }
        Some(self)
    }

    /// The moves of each word so far, in the form that [`Self::replayed`] takes.
    pub fn moves(&self) -> impl Iterator<Item = &[Move]> {
        (0..=self.place).map(|place| self.rounds.get(place).map_or(&[][..], Round::moves))
    }

    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = &Puzzle> {
        self.rounds.iter().map(Round::puzzle)
    }

    pub fn place(&self) -> usize {
        self.place
    }

    /// `None` once the match is over.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.get(self.place)
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        self.rounds.get_mut(self.place)
    }

    /// Goes to the next word if the current one is over, and returns whether it did.
    pub fn next_word(&mut self) -> bool {
        let is_over = self.round().is_some_and(|round| round.outcome().is_some());
        self.place += usize::from(is_over);
        is_over
    }

    pub fn can_undo(&self) -> bool {
        self.place > 0 || self.round().is_some_and(|round| !round.moves().is_empty())
    }

    /// Takes back the last move. If this word has none, goes back to the word before.
    pub fn undo(&mut self) {
        if self.round_mut().and_then(Round::take_back).is_none() {
            self.place = self.place.saturating_sub(1);
        }
    }

    /// `None` once the current word is over.
    pub fn turn(&self) -> Option<Side> {
        let round = self.round().filter(|round| round.outcome().is_none())?;
        Some(course(self.place, round).turn)
    }

    /// The team that completed a word.
    pub fn taker(&self, place: usize) -> Option<Side> {
        let round = self.rounds.get(place)?;
        (round.outcome() == Some(Outcome::Won)).then(|| course(place, round).turn)
    }

    pub fn score(&self) -> [u32; 2] {
        let mut score = [0; 2];
        for side in (0..=self.place).filter_map(|place| self.taker(place)) {
            score[side.place()] += 1;
        }
        score
    }

    pub fn tiles(&self) -> [usize; 2] {
        let courses = self
            .rounds
            .iter()
            .enumerate()
            .map(|(place, round)| course(place, round));
        courses.fold([0; 2], |[one, two], Course { tiles, .. }| {
            [one + tiles[0], two + tiles[1]]
        })
    }

    pub fn win(&self) -> Win {
        let leader = |order| match order {
            Ordering::Greater => Some(Side::One),
            Ordering::Less => Some(Side::Two),
            Ordering::Equal => None,
        };
        let (score, tiles) = (self.score(), self.tiles());
        let on_words = leader(score[0].cmp(&score[1])).map(Win::OnWords);
        let on_letters = leader(tiles[0].cmp(&tiles[1])).map(Win::OnLetters);
        on_words.or(on_letters).unwrap_or(Win::Tie)
    }
}

/// Works out turns and tiles from a word's moves. The teams take turns to begin a word.
fn course(place: usize, round: &Round) -> Course {
    let (mut turn, mut tiles) = (Side::BOTH[place % 2], [0; 2]);
    for made in round.moves() {
        let turned = match made {
            Move::Letter(letter) => round
                .puzzle()
                .spelling()
                .filter(|key| key == letter)
                .count(),
            Move::RightName => round.letters_hidden(),
            Move::WrongName(_) => 0,
            Move::Hint | Move::GiveUp => continue,
        };
        tiles[turn.place()] += turned;
        if turned == 0 {
            turn = turn.other();
        }
    }
    Course { turn, tiles }
}
