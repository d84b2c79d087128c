//! How a round of Hangman is saved, and how its options are.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::alphabet::Alphabet;
use crate::rules::countries::{Code, Country};
use crate::rules::game::Game;
use crate::rules::hangman::{Chances, Move, Pool, Puzzle, Round};
use crate::rules::mode::Mode;
use crate::rules::sets::{Drawing, MAX_CLUE, MAX_WORD};
use crate::store::{Setting, Stored};

#[derive(Serialize, Deserialize)]
struct RoundJson {
    answer: String,
    clue: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    country: Option<String>,
    /// The country that a player's word is about, or "" for none. If absent, the one it spells.
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    alphabet: Option<String>,
    chances: u8,
    moves: Vec<String>,
}

impl Stored for Round {
    fn to_json(&self) -> impl Serialize {
        let puzzle = self.puzzle();
        let about = puzzle.about.as_ref().map_or("", Code::as_str);
        let alphabet = puzzle.alphabet;
        RoundJson {
            answer: puzzle.answer.clone(),
            clue: puzzle.clue.clone(),
            country: puzzle.code.map(|code| code.as_str().into()),
            about: (puzzle.code.is_none() && puzzle.about != spelt_by(&puzzle.answer))
                .then(|| about.into()),
            alphabet: (alphabet != Alphabet::ENGLISH).then(|| alphabet.language().into()),
            chances: puzzle.chances.count(),
            moves: self.moves().iter().map(write_move).collect(),
        }
    }

    fn from_json(mode: Mode, json: &str) -> Option<Self> {
        let json: RoundJson = serde_json::from_str(json).ok()?;
        let fits = json.answer.chars().count() <= MAX_WORD && json.clue.chars().count() <= MAX_CLUE;
        if mode.game() != Game::Hangman || !fits {
            return None;
        }
        let about = match (&json.country, &json.about) {
            (Some(_), _) => None,
            (None, Some(code)) => Code::parse(code),
            (None, None) => spelt_by(&json.answer),
        };
        let puzzle = Puzzle {
            answer: json.answer,
            clue: json.clue,
            code: match json.country {
                Some(code) => Some(Code::parse(&code)?),
                None => None,
            },
            about,
            alphabet: match json.alphabet {
                Some(language) => Alphabet::of(&language)?,
                None => Alphabet::ENGLISH,
            },
            chances: Chances::new(json.chances)?,
        };
        let moves = json.moves.iter().map(|made| read_move(made));
        Self::restore(puzzle, moves.collect::<Option<_>>()?)
    }
}

fn spelt_by(word: &str) -> Option<Code> {
    Country::from_name(word).map(Country::code)
}

pub fn write_move(made: &Move) -> String {
    match made {
        Move::Letter(letter) => letter.to_string(),
        Move::RightName => "solved".into(),
        Move::WrongName(name) => format!("not {name}"),
        Move::Hint => "hint".into(),
        Move::GiveUp => "gave up".into(),
    }
}

pub fn read_move(text: &str) -> Option<Move> {
    Some(match text {
        "solved" => Move::RightName,
        "hint" => Move::Hint,
        "gave up" => Move::GiveUp,
        letter if letter.chars().count() == 1 => Move::Letter(letter.chars().next()?),
        other => Move::WrongName(other.strip_prefix("not ")?.into()),
    })
}

impl Setting for Drawing {
    const NAME: &'static str = "drawing";
    const DEFAULT: Self = Self::Gallows;
    const VALUES: &'static [Self] = Self::VARIANTS;

    fn text(self) -> String {
        <&str>::from(self).into()
    }
}

impl Setting for Chances {
    const NAME: &'static str = "chances";
    const DEFAULT: Self = Self::USUAL;
    const VALUES: &'static [Self] = &Self::ALL;

    fn text(self) -> String {
        self.count().to_string()
    }
}

impl Setting for Pool {
    const NAME: &'static str = "countries";
    const DEFAULT: Self = Self::World;
    const VALUES: &'static [Self] = &Self::ALL;

    fn text(self) -> String {
        self.key().into()
    }
}
