//! All that lessons keep beside their answers: the player's plan, the question left open, and a
//! summary for the menu.

use serde::{Deserialize, Serialize};

use super::answers::write_fact;
use super::rounds::{read_move, write_move};
use super::{Setting, Store};
use crate::rules::alphabet::Alphabet;
use crate::rules::daily::Day;
use crate::rules::hangman::{Move, Pool, Round};
use crate::rules::learn::{Fact, Kind, Plan};

const SUMMARY: &str = "learning";
const DESK: &str = "local:lesson";
const CONTINENT: &str = "setting:learn-continent";
const IN_WORDS: &str = "setting:learn-in-words";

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

/// What a day's lesson has that is not among its answers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    day: i32,
    /// How often the player has asked for more.
    extra: usize,
    /// The open question's fact, and how many answers the day had before it.
    question: Option<(String, usize)>,
    /// Its answer, and the language of that.
    spelling: Option<(String, String)>,
    moves: Vec<String>,
}

impl Desk {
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

    /// Of the answer to the question that was left open.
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

    pub fn desk(&self, day: Day) -> Desk {
        let kept = self
            .read_entry(DESK)
            .filter(|desk: &Desk| desk.day == day.0);
        kept.unwrap_or_else(|| Desk::new(day, 0))
    }

    pub fn keep_desk(&mut self, desk: &Desk) {
        if !self.notice_erasure() && *desk != self.desk(Day(desk.day)) {
            self.write_entry(DESK, desk);
        }
    }

    pub fn plan(&self) -> Plan {
        let chosen = self.disk.get(CONTINENT);
        let pool = Pool::NAMED
            .iter()
            .find(|named| Some(named.1) == chosen.as_deref());
        Plan {
            continent: match pool {
                Some(&(Pool::Continent(continent), _)) => Some(continent),
                _ => None,
            },
            kinds: Kind::ALL.map(|kind| self.disk.get(&kind_key(kind)).as_deref() != Some("off")),
            is_in_words: self.disk.get(IN_WORDS).as_deref() == Some("on"),
        }
    }

    /// Like any setting, each choice has a key of its own, and is written only when it changes.
    pub fn keep_plan(&mut self, plan: Plan) {
        let (before, switch) = (self.plan(), |is_on| {
            String::from(if is_on { "on" } else { "off" })
        });
        let pool = plan.continent.map_or(Pool::World, Pool::Continent);
        let named = Pool::NAMED.iter().find(|named| named.0 == pool);
        if let Some(&(_, name)) = named.filter(|_| plan.continent != before.continent) {
            self.disk.set(CONTINENT, name.into());
        }
        for kind in Kind::ALL
            .into_iter()
            .filter(|&kind| plan.asks(kind) != before.asks(kind))
        {
            self.disk.set(&kind_key(kind), switch(plan.asks(kind)));
        }
        if plan.is_in_words != before.is_in_words {
            self.disk.set(IN_WORDS, switch(plan.is_in_words));
        }
    }
}

fn kind_key(kind: Kind) -> String {
    format!("setting:learn-{}", kind.key())
}
