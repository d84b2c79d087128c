//! The answers given in lessons, a line each. As with finished rounds, each key is written once
//! under a random name, and many small keys are later merged into one pack.

use std::collections::BTreeSet;

use crate::rules::countries::{Code, Country};
use crate::rules::daily::Day;
use crate::rules::learn::{Answer, Fact, Kind, Recall};
use crate::store::Store;

const ANSWERS: &str = "answers:";
const SINGLE: &str = "answers:one:";
const PACK: &str = "answers:pack:";
const SINGLES_PER_PACK: usize = 64;

const KINDS: [(Kind, char); 3] = [(Kind::Place, 'p'), (Kind::Flag, 'f'), (Kind::Capital, 'c')];
const RECALLS: [(Recall, char); 5] = [
    (Recall::Shown, 'n'),
    (Recall::Missed, 'x'),
    (Recall::Spelt, 'l'),
    (Recall::Said, 'o'),
    (Recall::Passed, 'k'),
];

impl Store {
    /// All answers, oldest first. Unreadable lines, which a later release may write, are skipped.
    pub fn answers(&self) -> Vec<Answer> {
        let texts = self.texts_under(&self.disk.keys(ANSWERS));
        let mut read: Vec<_> = texts
            .iter()
            .flat_map(|text| text.lines())
            .filter_map(read_line)
            .collect();
        read.sort_unstable();
        read.dedup();
        read.into_iter().map(|(_, answer)| answer).collect()
    }

    /// Saves answers, unless another tab has just erased everything. `place` is how many answers
    /// their day had before them.
    pub fn keep_answers(&mut self, place: usize, answers: &[Answer], now: u64) {
        if answers.is_empty() || self.notice_erasure() {
            return;
        }
        self.is_blank = false;
        let lines = (place..)
            .zip(answers)
            .map(|(place, answer)| write_line(answer, now / 1000, place));
        self.write_answers(SINGLE, lines.collect());
        let singles = self.disk.keys(SINGLE);
        if singles.len() >= SINGLES_PER_PACK {
            self.pack_answers(&singles);
        }
    }

    /// An import can bring back lines that are in a pack already, and those are left out.
    fn pack_answers(&mut self, singles: &[String]) {
        let loose = self.texts_under(singles);
        let mut lines: BTreeSet<_> = loose.iter().flat_map(|text| text.lines()).collect();
        for pack in self.texts_under(&self.disk.keys(PACK)) {
            pack.lines().for_each(|line| _ = lines.remove(line));
        }
        if !lines.is_empty() {
            self.write_answers(
                PACK,
                lines.into_iter().flat_map(|line| [line, "\n"]).collect(),
            );
        }
        singles.iter().for_each(|key| self.disk.remove(key));
    }

    fn write_answers(&mut self, kind: &str, text: String) {
        let key = [kind, &self.disk.new_name()].concat();
        self.disk.set(&key, text);
    }

    fn texts_under(&self, keys: &[String]) -> Vec<String> {
        keys.iter().filter_map(|key| self.disk.get(key)).collect()
    }
}

/// "KEc" for the capital of Kenya.
pub(super) fn write_fact(fact: Fact) -> String {
    format!(
        "{}{}",
        fact.country.code().as_str(),
        letter_of(fact.kind, &KINDS)
    )
}

/// "359 1798180000 12 KEc o".
fn write_line(answer: &Answer, seconds: u64, place: usize) -> String {
    let (fact, recall) = (write_fact(answer.fact), letter_of(answer.recall, &RECALLS));
    format!("{} {seconds} {place} {fact} {recall}\n", answer.day.0)
}

/// Parses a line into its sort key and its answer. Extra fields, from a later release, are ignored.
fn read_line(line: &str) -> Option<((Day, u64, usize), Answer)> {
    let mut fields = line.split_ascii_whitespace();
    let day = Day(fields.next()?.parse().ok()?);
    let order = (
        day,
        fields.next()?.parse().ok()?,
        fields.next()?.parse().ok()?,
    );
    let (code, kind) = fields.next()?.split_at_checked(2)?;
    let fact = Fact {
        country: Country::from_code(Code::parse(code)?)?,
        kind: meaning_of(kind, &KINDS)?,
    };
    let recall = meaning_of(fields.next()?, &RECALLS)?;
    Some((order, Answer { day, fact, recall }))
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
