//! A question on the screen, with what its board remembers.

use crate::rules::hangman::{Refusal, Verdict};
use crate::rules::learn::{Form, Question};
use crate::rules::map::Tap;

#[derive(Clone, Debug, PartialEq)]
pub struct Asking {
    pub question: Question,
    /// The text of the name field.
    pub typed: String,
    /// The result of the last try. `turn` counts the tries.
    pub last: Option<Try>,
    pub turn: u32,
    /// Whether this answer has just made the fact count as known.
    pub is_feat: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Try {
    Board(Result<Verdict, Refusal>),
    /// A tap on no country, which costs nothing.
    Astray {
        is_on_land: bool,
    },
}

impl Asking {
    pub fn new(question: Question) -> Self {
        Self {
            question,
            typed: String::new(),
            last: None,
            turn: 0,
            is_feat: false,
        }
    }

    pub fn try_letter(&mut self, letter: char) {
        if self.question.form != Form::Tap {
            self.last = Some(Try::Board(self.question.try_letter(letter)));
        }
    }

    /// A name that wasn't understood stays in the field, to be mended.
    pub fn say(&mut self, text: String) {
        let result = self.question.say(&text);
        let is_unknown = matches!(
            result,
            Err(Refusal::NoSuchCountry | Refusal::TwoCountries | Refusal::OtherScript(_))
        );
        self.typed = if is_unknown { text } else { String::new() };
        self.last = Some(Try::Board(result));
    }

    pub fn tap(&mut self, tap: Tap) {
        match tap {
            Tap::On(country, beneath) => self.question.tap(country, beneath),
            astray => {
                self.last = Some(Try::Astray {
                    is_on_land: astray == Tap::NoCountry,
                })
            }
        }
    }
}
