//! All that lessons keep beside their answers: the player's plan, the question left open, and a
//! summary for the menu.

use serde::{Deserialize, Serialize};

use super::answers::write_fact;
use crate::games::hangman::{read_move, write_move};
use crate::rules::alphabet::Alphabet;
use crate::rules::daily::Day;
use crate::rules::hangman::{Move, Pool, Round};
use crate::rules::learn::{Fact, Kind, Plan};
use crate::store::{Store, on_or_off};

const SUMMARY: &str = "learning";
const OPEN_LESSON: &str = "local:lesson";
const CONTINENT: &str = "learn-continent";
const IN_WORDS: &str = "learn-in-words";

/// What pages know of the lessons without reading any answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Learning {
    /// The first day that has a question waiting.
    pub due: Option<Day>,
    pub answers: usize,
}

#[derive(Serialize, Deserialize)]
struct LearningJson {
    changed: u64,
    due: Option<i32>,
    answers: usize,
}

/// The state of a day's lesson that its answers don't record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OpenLesson {
    day: i32,
    /// How often the player has asked for more.
    extra: usize,
    /// The open question's fact, and how many answers the day had before it.
    question: Option<(String, usize)>,
    /// The open question's answer, and the language that it is spelt in.
    spelling: Option<(String, String)>,
    moves: Vec<String>,
}

impl OpenLesson {
    pub fn new(day: Day, extra: usize) -> Self {
        Self {
            day: day.0,
            extra,
            ..Self::default()
        }
    }

    pub fn with_question(self, fact: Fact, place: usize, round: &Round) -> Self {
        let puzzle = round.puzzle();
        Self {
            question: Some((write_fact(fact), place)),
            spelling: Some((puzzle.answer.clone(), puzzle.alphabet.language().into())),
            moves: round.moves().iter().map(write_move).collect(),
            ..self
        }
    }

    pub fn extra(&self) -> usize {
        self.extra
    }

    /// The open question's answer, and its alphabet.
    pub fn spelling(&self) -> Option<(String, Alphabet)> {
        let (answer, language) = self.spelling.as_ref()?;
        Some((answer.clone(), Alphabet::of(language)?))
    }

    /// The tries so far, if this is the question that was left open.
    pub fn moves_at(&self, fact: Fact, place: usize) -> Vec<Move> {
        let moves = self.moves.iter().filter_map(|made| read_move(made));
        moves
            .filter(|_| self.question == Some((write_fact(fact), place)))
            .collect()
    }
}

impl Store {
    pub fn learning(&self) -> Learning {
        let read = |json: LearningJson| Learning {
            due: json.due.map(Day),
            answers: json.answers,
        };
        self.read_entry(SUMMARY).map(read).unwrap_or_default()
    }

    pub fn keep_learning(&mut self, learning: Learning, now: u64) {
        if !self.is_blank && learning != self.learning() {
            let json = LearningJson {
                changed: self.next_change(SUMMARY, now),
                due: learning.due.map(|day| day.0),
                answers: learning.answers,
            };
            self.write_entry(SUMMARY, &json);
        }
    }

    pub fn open_lesson(&self, day: Day) -> OpenLesson {
        let kept = self
            .read_entry(OPEN_LESSON)
            .filter(|open_lesson: &OpenLesson| open_lesson.day == day.0);
        kept.unwrap_or_else(|| OpenLesson::new(day, 0))
    }

    pub fn keep_open_lesson(&mut self, open_lesson: &OpenLesson) {
        if !self.notice_erasure() && *open_lesson != self.open_lesson(Day(open_lesson.day)) {
            self.write_entry(OPEN_LESSON, open_lesson);
        }
    }

    pub fn plan(&self) -> Plan {
        let settings = self.settings();
        Plan {
            continent: match settings.text(CONTINENT).and_then(Pool::from_key) {
                Some(Pool::Continent(continent)) => Some(continent),
                _ => None,
            },
            kinds: Kind::ALL.map(|kind| settings.text(&kind_key(kind)) != Some("off")),
            is_in_words: settings.text(IN_WORDS) == Some("on"),
        }
    }

    /// Like any setting, each choice has a key of its own, and is written only when it changes.
    pub fn keep_plan(&mut self, plan: Plan) {
        let before = self.plan();
        if plan.continent != before.continent {
            let pool = plan.continent.map_or(Pool::World, Pool::Continent);
            self.keep_setting(CONTINENT, pool.key().into());
        }
        for kind in Kind::ALL
            .into_iter()
            .filter(|&kind| plan.asks(kind) != before.asks(kind))
        {
            self.keep_setting(&kind_key(kind), on_or_off(plan.asks(kind)));
        }
        if plan.is_in_words != before.is_in_words {
            self.keep_setting(IN_WORDS, on_or_off(plan.is_in_words));
        }
    }
}

fn kind_key(kind: Kind) -> String {
    format!("learn-{}", kind.key())
}
