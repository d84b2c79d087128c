//! The sentences of Rock, Paper, Scissors.

use crate::rules::mind_reader::{Reason, Shift};
use crate::rules::outcome::Outcome;
use crate::rules::rps::{Length, Match, Opponent, Throw};
use crate::ui::names::{chances_left, counted};
use crate::ui::widgets::{Message, Tone};

pub fn throw(throw: Throw) -> &'static str {
    ["Rock", "Paper", "Scissors"][throw as usize]
}

/// Its name in the markup and in `assets/art.svg`.
pub fn throw_key(throw: Throw) -> &'static str {
    ["rock", "paper", "scissors"][throw as usize]
}

pub fn versus(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Random => "You are playing the Random computer player",
        Opponent::Cheater => "You are playing the Cheater",
        Opponent::MindReader => "You are playing the Mind Reader",
    }
}

pub fn progress(contest: &Match) -> String {
    match contest.progress().length {
        Length::FirstTo(goal) => {
            let needed = usize::from(goal).saturating_sub(contest.count(Outcome::Lost));
            format!("{}. First to {goal} wins.", chances_left(needed))
        }
        Length::Throws(count) => counted(
            usize::from(count).saturating_sub(contest.exchanges().len()),
            "# throw left",
            "# throws left",
        ),
    }
}

pub fn message(contest: &Match) -> Message {
    if let Some(next) = contest.face_up().filter(|_| contest.outcome().is_none()) {
        return Message::new(
            Tone::Plain,
            format!(
                "It will throw {}. A match with a peek counts for no streak.",
                throw(next)
            ),
        );
    }
    let (won, lost) = (contest.count(Outcome::Won), contest.count(Outcome::Lost));
    if contest.progress().gave_up {
        return Message::new(Tone::Bad, format!("You gave up at {won} to {lost}."));
    }
    let Some(last) = contest.exchanges().last() else {
        return Message::new(
            Tone::Plain,
            "Rock beats Scissors, Scissors beat Paper, Paper beats Rock. Choose your throw.",
        );
    };
    let throws = format!(
        "You chose {}. The computer chose {}.",
        throw(last.player),
        throw(last.computer)
    );
    let (tone, result) = match last.outcome() {
        Outcome::Won => (Tone::Good, "You win!"),
        Outcome::Lost => (Tone::Bad, "The computer wins."),
        Outcome::Tied => (Tone::Plain, "It’s a tie."),
    };
    let message = Message::new(tone, throws).and(result);
    let (tone, ending) = match contest
        .outcome()
        .filter(|_| contest.progress().length != Length::SINGLE)
    {
        None => return message,
        Some(Outcome::Won) => (
            Tone::Good,
            format!("Congratulations, you take the match {won} to {lost}!"),
        ),
        Some(Outcome::Lost) => (
            Tone::Bad,
            format!("The computer takes the match {lost} to {won}."),
        ),
        Some(Outcome::Tied) => (
            Tone::Plain,
            format!("The match ends level, {won} to {lost}."),
        ),
    };
    Message {
        tone,
        ..message.and(ending)
    }
}

pub fn on_table(face_up: Option<Throw>) -> String {
    match face_up {
        Some(next) => format!("Its next throw is {}.", throw(next)),
        None => "Its next throw is already chosen, face down.".into(),
    }
}

pub fn after(outcome: Outcome) -> &'static str {
    ["After a win", "After a loss", "After a tie"][outcome as usize]
}

pub fn shifted(shift: Shift) -> &'static str {
    match shift {
        Shift::Stay => "repeated your throw",
        Shift::Up => "switched to what beats your last throw",
        Shift::Down => "switched to what your last throw beats",
    }
}

pub fn reason(reason: Reason) -> String {
    let (habit, times, of) = match reason {
        Reason::Hunch => return "That was a hunch.".into(),
        Reason::Favourite {
            throw: next,
            times,
            of,
        } => (format!("You played {}", throw(next)), times, of),
        Reason::ShiftAfterOutcome {
            after: outcome,
            shift,
            times,
            of,
        } => (
            format!("{} you {}", after(outcome), shifted(shift)),
            times,
            of,
        ),
        Reason::AfterOutcome {
            after: outcome,
            throw: next,
            times,
            of,
        } => (
            format!("{} you played {}", after(outcome), throw(next)),
            times,
            of,
        ),
        Reason::AfterPlayer {
            after,
            throw: next,
            times,
            of,
        } => (
            format!("After your {} you played {}", throw(after), throw(next)),
            times,
            of,
        ),
        Reason::AfterComputer {
            after,
            throw: next,
            times,
            of,
        } => (
            format!("After my {} you played {}", throw(after), throw(next)),
            times,
            of,
        ),
    };
    format!("{habit} {times} times in {of}.")
}
