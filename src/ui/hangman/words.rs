//! Hangman's sentences.

use super::reducer::State;
use crate::rules::countries::{Country, Hint};
use crate::rules::hangman::{Refusal, Round, Verdict};
use crate::rules::outcome::Outcome;
use crate::rules::words::Drawing;
use crate::ui::names::{chances_left, counted};
use crate::ui::widgets::{Message, Tone};

pub fn message(state: &State, drawing: Drawing) -> Message {
    let round = &state.round;
    match (round.outcome(), &state.last) {
        (Some(Outcome::Won), _) => Message::new(
            Tone::Good,
            format!("Congratulations! The answer is {}.", round.puzzle().answer),
        ),
        (Some(_), _) => loss(round, drawing),
        (None, Some(Ok(verdict))) => after(verdict, round),
        (None, Some(Err(refusal))) => Message::new(Tone::Slip, refused(*refusal, round)),
        (None, None) if round.moves().is_empty() => {
            Message::new(Tone::Plain, welcome(round, drawing))
        }
        (None, None) => Message::new(Tone::Plain, "Welcome back.").and(standing(round)),
    }
}

fn welcome(round: &Round, drawing: Drawing) -> &'static str {
    match (round.puzzle().code, drawing) {
        (Some(_), Drawing::Gallows) => {
            "Welcome! Find the country, a letter at a time. Each miss costs a chance."
        }
        (Some(_), Drawing::Balloons) => {
            "Welcome! Find the country, a letter at a time. Each miss lets a balloon go."
        }
        (None, _) => "Find the hidden word, a letter at a time. Each miss costs a chance.",
    }
}

fn loss(round: &Round, drawing: Drawing) -> Message {
    let what_happened = match drawing {
        _ if round.gave_up() => "You gave up.",
        Drawing::Gallows => "No chances left: you were hanged!",
        Drawing::Balloons => "The last balloon has floated away!",
    };
    Message::new(Tone::Bad, what_happened).and(format!("The answer was {}.", round.puzzle().answer))
}

fn after(verdict: &Verdict, round: &Round) -> Message {
    let (tone, news) = match verdict {
        Verdict::Hit { letter, times: 1 } => {
            (Tone::Good, format!("Yes, {} is there.", capital(*letter)))
        }
        Verdict::Hit { letter, times } => (
            Tone::Good,
            format!("Yes, {} is there {times} times.", capital(*letter)),
        ),
        Verdict::Miss(letter) => (
            Tone::Bad,
            format!("No {} there. Try again.", capital(*letter)),
        ),
        Verdict::WrongName(name) if round.puzzle().code.is_some() => {
            (Tone::Bad, format!("No, it isn’t {name}. Try again."))
        }
        Verdict::RightName => (Tone::Good, String::new()),
        Verdict::WrongName(_) => (Tone::Bad, "No, that isn’t it. Try again.".into()),
        Verdict::Hint(hint) => {
            let told = round
                .puzzle()
                .country()
                .map(|country| hint_in_words(*hint, country));
            return Message::new(Tone::Plain, told.unwrap_or_default());
        }
    };
    Message::new(tone, news).and(standing(round))
}

fn standing(round: &Round) -> String {
    let letters = counted(round.letters_hidden(), "# letter to go", "# letters to go");
    let chances = chances_left(round.chances_left().into());
    format!("{letters}, {chances}.")
}

fn refused(refusal: Refusal, round: &Round) -> String {
    let why = match refusal {
        Refusal::AlreadyTried(letter) => format!("You already tried {}.", capital(letter)),
        Refusal::NotALetter(typed) => format!("“{typed}” is not a letter from A to Z."),
        Refusal::WrongLength => counted(
            round.letter_count(),
            "The answer has # letter.",
            "The answer has # letters.",
        ),
        Refusal::NameAlreadyTried => "You already tried that.".into(),
        Refusal::NoSuchCountry => "That is no country on our list. Check the spelling.".into(),
        Refusal::TwoCountries => "Two countries go by that name. Which do you mean?".into(),
        Refusal::EmptyName => return "Type the whole name first, or one letter.".into(),
        Refusal::Over => return String::new(),
        Refusal::NoHintsLeft => {
            return "There are no more hints for this one.".into();
        }
    };
    why + " No chance lost."
}

fn hint_in_words(hint: Hint, country: Country) -> String {
    match hint {
        Hint::Region => format!("Hint: its part of the world is {}.", country.region()),
        Hint::Capital => format!("Hint: {} is its capital.", country.capital()),
        Hint::Flag => format!("Hint: this is its flag. {}", flag_stand_in(country)),
    }
}

/// A hint as good as the flag, for those who can't see it or whose flag didn't load.
pub fn flag_stand_in(country: Country) -> String {
    let near = country
        .flag_stand_in()
        .map(|near| format!("It flies near {}.", near.name()));
    near.unwrap_or_default()
}

pub fn hint_label(round: &Round) -> &'static str {
    match round.next_hint() {
        Some(Hint::Region) => "Hint: region",
        Some(Hint::Capital) => "Hint: capital",
        Some(Hint::Flag) => "Hint: flag",
        None => "No more hints",
    }
}

pub fn capital(letter: char) -> char {
    letter.to_ascii_uppercase()
}
