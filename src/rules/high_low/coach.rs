//! Advice during a round and a review after it. The coach sees the answers, never the secret.

use super::candidates::Candidates;
use super::round::Round;
use super::solver::Solver;
use super::verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suggestion {
    pub guess: u16,
    /// Best play from here wins, whatever the secret and whenever the lie.
    pub certain: bool,
    /// How many numbers are possible now.
    pub left: u16,
    /// The most that can be possible after this guess.
    pub worst_left: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub steps: Vec<Step>,
    pub slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub guess: u16,
    /// How many numbers its answer left possible.
    pub left: u16,
    pub certainty: Certainty,
}

/// Whether best play was sure to win once a guess had been answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    /// The win was certain after this guess, whatever the answer.
    Kept,
    /// The win was certain, but only because the answer was a lucky one.
    Lucky,
    /// The win was certain before this guess, and not after it.
    GivenAway,
    Gone,
}

/// The last guess that gave a certain win away, or else the first that risked it.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub index: usize,
    /// The guesses that would have kept it certain, as runs that include both ends.
    pub safe: Vec<(u16, u16)>,
}

/// Suggests the guess that needs the fewest more guesses at worst, and then splits the numbers most
/// evenly. That is the best guess even when too few chances are left to be sure of a win.
pub fn suggest(round: &Round) -> Option<Suggestion> {
    if round.outcome().is_some() {
        return None;
    }
    let puzzle = round.puzzle();
    let solver = Solver::new(Candidates::at_start(puzzle), puzzle.chances());
    let position = round.candidates();
    let chances = round.chances_left();
    // A fitting number weighs more, as any answer still to come could be the lie about it.
    let weight = |next: Candidates| next.count() + next.fitting.count() * u16::from(chances);
    let guess = (0..=puzzle.range().max())
        .filter(|&guess| position.contains(guess))
        .min_by_key(|&guess| {
            (
                needed_after(&solver, position, guess),
                worst(position, guess, weight),
            )
        })?;
    Some(Suggestion {
        guess,
        certain: is_safe(&solver, position, guess, chances),
        left: position.count(),
        worst_left: worst(position, guess, Candidates::count),
    })
}

pub fn review(round: &Round) -> Review {
    let puzzle = round.puzzle();
    let mut position = Candidates::at_start(puzzle);
    let mut chances = puzzle.chances();
    let solver = Solver::new(position, chances);
    let mut review = Review {
        steps: Vec::new(),
        slip: None,
    };
    for (index, turn) in round.turns().iter().enumerate() {
        let keeps_certainty = |guess: u16| is_safe(&solver, position, guess, chances);
        let was_safe = keeps_certainty(turn.guess);
        let next = position.after(turn.guess, turn.verdict);
        let certainty = if was_safe {
            Certainty::Kept
        } else if turn.verdict == Verdict::Correct || solver.guesses_needed(next) < chances {
            Certainty::Lucky
        } else if solver.guesses_needed(position) <= chances {
            Certainty::GivenAway
        } else {
            Certainty::Gone
        };
        if certainty == Certainty::GivenAway || (!was_safe && review.slip.is_none()) {
            let safe = runs_where(puzzle.range().max(), keeps_certainty);
            review.slip = Some(Slip { index, safe });
        }
        review.steps.push(Step {
            guess: turn.guess,
            left: next.count(),
            certainty,
        });
        position = next;
        chances -= 1;
    }
    review
}

fn is_safe(solver: &Solver, position: Candidates, guess: u16, chances: u8) -> bool {
    needed_after(solver, position, guess) < chances.into()
}

fn needed_after(solver: &Solver, position: Candidates, guess: u16) -> u16 {
    worst(position, guess, |next| solver.guesses_needed(next).into())
}

/// The cost after "too low" or after "too high", whichever is higher.
fn worst(position: Candidates, guess: u16, cost: impl Fn(Candidates) -> u16) -> u16 {
    cost(position.after(guess, Verdict::TooLow)).max(cost(position.after(guess, Verdict::TooHigh)))
}

fn runs_where(max: u16, belongs: impl Fn(u16) -> bool) -> Vec<(u16, u16)> {
    let mut runs: Vec<(u16, u16)> = Vec::new();
    for number in (0..=max).filter(|&number| belongs(number)) {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => runs.push((number, number)),
        }
    }
    runs
}
