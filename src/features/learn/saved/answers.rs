//! The log of the answers given in lessons.

use super::letters::{read_fact, read_recall, write_fact, write_recall};
use crate::rules::daily::Day;
use crate::rules::learn::{Answer, Fact, Recall};
use crate::store::{Line, Store};

/// An answer with its place in the order of all answers, which its fields give in turn.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AnswerLine {
    day: Day,
    seconds: u64,
    /// How many answers its day had before it.
    place: usize,
    fact: Fact,
    recall: Recall,
}

/// "359 1798180000 12 KEc o".
impl Line for AnswerLine {
    const KEY: &'static str = "answers:";
    const PER_ROUND: usize = 10;

    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split_ascii_whitespace();
        let answer = Self {
            day: Day(fields.next()?.parse().ok()?),
            seconds: fields.next()?.parse().ok()?,
            place: fields.next()?.parse().ok()?,
            fact: read_fact(fields.next()?)?,
            recall: read_recall(fields.next()?)?,
        };
        fields.next().is_none().then_some(answer)
    }

    fn write(&self, out: &mut String) {
        let Self {
            day: Day(day),
            seconds,
            place,
            ..
        } = self;
        let (fact, recall) = (write_fact(self.fact), write_recall(self.recall));
        *out += &format!("{day} {seconds} {place} {fact} {recall}\n");
    }
}

/// All answers, oldest first.
pub fn answers(store: &Store) -> Vec<Answer> {
    let answer = |AnswerLine {
                      day, fact, recall, ..
                  }| Answer { day, fact, recall };
    store.lines().into_iter().map(answer).collect()
}

/// `place` is how many answers their day had before them.
pub fn keep_answers(store: &mut Store, place: usize, answers: &[Answer], now: u64) {
    let seconds = now / 1000;
    let line = |(place, &Answer { day, fact, recall })| AnswerLine {
        day,
        seconds,
        place,
        fact,
        recall,
    };
    store.append(&Vec::from_iter((place..).zip(answers).map(line)));
}
