//! The log of the answers given in lessons.

use crate::rules::countries::{Code, Country};
use crate::rules::daily::Day;
use crate::rules::learn::{Answer, Fact, Kind, Recall};
use crate::store::{Line, Store};

const KINDS: [(Kind, char); 3] = [(Kind::Place, 'p'), (Kind::Flag, 'f'), (Kind::Capital, 'c')];
const RECALLS: [(Recall, char); 5] = [
    (Recall::Shown, 'n'),
    (Recall::Missed, 'x'),
    (Recall::Spelt, 'l'),
    (Recall::Said, 'o'),
    (Recall::Passed, 'k'),
];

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
            recall: meaning_of(fields.next()?, &RECALLS)?,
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
        let (fact, recall) = (write_fact(self.fact), letter_of(self.recall, &RECALLS));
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

/// "KEc" for the capital of Kenya.
pub(super) fn write_fact(fact: Fact) -> String {
    format!(
        "{}{}",
        fact.country.code().as_str(),
        letter_of(fact.kind, &KINDS)
    )
}

fn read_fact(text: &str) -> Option<Fact> {
    let (code, kind) = text.split_at_checked(2)?;
    Some(Fact {
        country: Country::from_code(Code::parse(code)?)?,
        kind: meaning_of(kind, &KINDS)?,
    })
}

fn letter_of<T: PartialEq>(value: T, letters: &[(T, char)]) -> char {
    letters
        .iter()
        .find(|named| named.0 == value)
        .map_or('?', |named| named.1)
}

fn meaning_of<T: Copy>(text: &str, letters: &[(T, char)]) -> Option<T> {
    letters
        .iter()
        .find(|named| text.chars().eq([named.1]))
        .map(|named| named.0)
}
