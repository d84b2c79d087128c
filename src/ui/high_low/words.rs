//! High/Low's sentences.

use super::reducer::{Event, State};
use crate::rules::high_low::{
    Host, NumberError, Possible, Refusal, Round, Suggestion, Turn, Verdict,
};
use crate::rules::outcome::Outcome;
use crate::ui::names::{chances_left, list, number};
use crate::ui::widgets::{Message, Tone};

pub fn message(state: &State) -> Message {
    let round = &state.round;
    let last_turn = round.turns().last().filter(|_| !round.gave_up());
    let told = last_turn.map(|turn| match turn.verdict {
        Verdict::TooLow => "low",
        Verdict::TooHigh => "high",
        Verdict::Correct => "correct",
    });
    let (verdict, message) = match (round.outcome(), state.last, last_turn) {
        (Some(outcome), ..) => (told, end(outcome, round)),
        (_, Some(Event::Refused(guess, Refusal::Repeat(verdict))), _) => {
            (Some("repeat"), repeat(guess, verdict))
        }
        (_, Some(Event::Refused(..)), _) => {
            (Some("invalid"), unreadable(NumberError::AboveMax, round))
        }
        (_, Some(Event::Unreadable(error)), _) => (Some("invalid"), unreadable(error, round)),
        (_, Some(Event::Suggested(suggestion)), _) => (None, suggested(suggestion, round)),
        (_, Some(Event::Pointed(guess)), _) => (
            None,
            Message::new(
                Tone::Plain,
                format!("Press Guess to try {}.", number(guess)),
            ),
        ),
        (_, Some(Event::Answered) | None, Some(turn)) => (told, answered(turn, round)),
        (.., None) => (None, Message::new(Tone::Plain, welcome(round))),
    };
    Message { verdict, ..message }
}

fn may_lie(round: &Round) -> bool {
    round.puzzle().host() != Host::Honest
}

fn welcome(round: &Round) -> String {
    let (max, chances) = (
        number(round.puzzle().range().max()),
        round.puzzle().chances(),
    );
    match may_lie(round) {
        false => format!(
            "Welcome! I’m thinking of a whole number from 0 to {max}. You have {chances} chances to find it."
        ),
        true => format!(
            "Welcome! Find my number from 0 to {max} in {chances} chances. I may lie once about high or low, so you may ask a number twice."
        ),
    }
}

fn direction(guess: u16, verdict: Verdict) -> String {
    match verdict {
        Verdict::TooLow => format!("{} is too low, go higher.", number(guess)),
        Verdict::TooHigh | Verdict::Correct => format!("{} is too high, go lower.", number(guess)),
    }
}

fn answered(turn: &Turn, round: &Round) -> Message {
    let message = Message::new(Tone::Plain, direction(turn.guess, turn.verdict));
    // Asking again is a fair way to catch the Liar out.
    let asked_again = round
        .turns()
        .iter()
        .filter(|other| other.guess == turn.guess)
        .count()
        > 1;
    let message = if turn.was_ruled_out && !asked_again {
        message.and("That number was already ruled out.")
    } else {
        message
    };
    message.and(chances_left(round.chances_left().into()) + ".")
}

fn repeat(guess: u16, verdict: Verdict) -> Message {
    Message::new(
        Tone::Slip,
        "You already guessed that, so no chance is lost.",
    )
    .and(direction(guess, verdict))
}

fn unreadable(error: NumberError, round: &Round) -> Message {
    let max = number(round.puzzle().range().max());
    let cause = match error {
        NumberError::Empty => "The field is empty.".into(),
        NumberError::NotANumber => "That is not a number.".into(),
        NumberError::Fraction => "That is a fraction.".into(),
        NumberError::BelowZero => "That is below 0.".into(),
        NumberError::AboveMax => format!("That is above {max}."),
    };
    Message::new(Tone::Slip, cause).and(format!(
        "Try a whole number from 0 to {max}. No chance lost."
    ))
}

fn suggested(suggestion: Suggestion, round: &Round) -> Message {
    let (guess, left, worst) = (
        number(suggestion.guess),
        number(suggestion.left),
        number(suggestion.worst_left),
    );
    let why = match suggestion.left {
        1 => {
            return Message::new(
                Tone::Plain,
                format!("Try {guess}: it is the only number left."),
            );
        }
        _ if may_lie(round) => {
            format!("Try {guess}: it best splits the {left} numbers left, allowing for the lie.")
        }
        _ => format!("Try {guess}: it halves the {left} numbers left, leaving at most {worst}."),
    };
    let outlook = if suggestion.certain {
        "A win stays certain."
    } else {
        "You will need some luck."
    };
    Message::new(Tone::Plain, why).and(outlook)
}

fn end(outcome: Outcome, round: &Round) -> Message {
    let secret = number(round.puzzle().secret());
    let message = match (outcome, round.turns().last()) {
        (Outcome::Won, _) => Message::new(
            Tone::Good,
            format!(
                "Congratulations, it’s {secret}! You score {}.",
                number(round.score())
            ),
        ),
        (_, last) => {
            let opening = match last.map(|turn| turn.verdict) {
                _ if round.gave_up() => "You gave up.",
                Some(Verdict::TooLow) => "That is too low, and no chances are left.",
                _ => "That is too high, and no chances are left.",
            };
            Message::new(Tone::Bad, opening)
                .and(format!("My number was {secret}. Have another go!"))
        }
    };
    match round
        .lie()
        .and_then(|place| Some((place + 1, round.turns().get(place)?)))
    {
        Some((nth, turn)) => message.and(match turn.verdict {
            Verdict::TooLow => format!("Answer {nth} was the lie: {} was not too low.", turn.guess),
            _ => format!("Answer {nth} was the lie: {} was not too high.", turn.guess),
        }),
        None if may_lie(round) => message.and("I told no lie this time."),
        None => message,
    }
}

/// What the number line shows.
pub fn remaining(round: &Round, possible: &Possible) -> String {
    if round.outcome() == Some(Outcome::Won) {
        return String::new();
    }
    if !may_lie(round) {
        return possible
            .fitting
            .first()
            .map(|&run| remain(run))
            .unwrap_or_default();
    }
    match (runs(&possible.fitting), runs(&possible.needing_lie)) {
        (fitting, needing) if needing.is_empty() => format!("Fitting every answer: {fitting}."),
        (fitting, needing) if fitting.is_empty() => {
            format!("The lie has been told. Still possible: {needing}.")
        }
        (fitting, needing) => {
            format!("Fitting every answer: {fitting}. Needing the lie: {needing}.")
        }
    }
}

pub fn remain((low, high): (u16, u16)) -> String {
    match low == high {
        true => format!("Only {} remains", number(low)),
        false => format!("{} remain", run((low, high))),
    }
}

pub fn run((low, high): (u16, u16)) -> String {
    if low == high {
        number(low)
    } else {
        format!("{} to {}", number(low), number(high))
    }
}

pub fn runs(runs: &[(u16, u16)]) -> String {
    list(&mut runs.iter().copied().map(run), " and ")
}
