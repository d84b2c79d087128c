//! The attempt that each lesson's page has under way, or has just finished.

use serde::{Deserialize, Serialize};

use super::letters::{read_fact, read_recall, write_fact, write_recall};
use crate::rules::countries::{Code, Country};
use crate::rules::daily::Day;
use crate::rules::learn::{Attempt, Mark, Reply, Round};
use crate::store::{Entry, Kept, Merge, hex, stored_as};

/// No deck has more facts, and no round more tries at them.
const MOST_REPLIES: usize = 600;

/// Its id is its subject's key.
#[derive(Debug, PartialEq)]
pub struct SavedAttempt(pub Attempt);

impl Entry for SavedAttempt {
    const KEY: &'static str = "lesson:";
    /// Its answers are in their own log.
    const IS_WORK: bool = false;

    /// A test is kept from the start, so that a reload can't change its first question.
    fn is_empty(&self) -> bool {
        !self.0.is_begun() && !self.0.round.is_test
    }

    /// One that is begun stays, and of two such the later.
    fn merge(ours: &Kept<Self>, theirs: &Kept<Self>) -> Merge<Self> {
        let rank = |kept: &Kept<Self>| (kept.value.0.is_begun(), kept.changed, kept.version);
        match rank(theirs) > rank(ours) {
            true => Merge::Theirs,
            false => Merge::Ours,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct AttemptJson {
    #[serde(with = "hex")]
    seed: u64,
    day: Day,
    test: bool,
    /// Facts and cards are separated by spaces.
    facts: String,
    cards: String,
    cards_shown: usize,
    new_countries: usize,
    replies: Vec<String>,
    /// Each is a reply, after `+` if it was mended and `-` if not.
    earlier: Vec<String>,
    hints: u8,
    time: u32,
}

stored_as!(
    SavedAttempt as AttemptJson,
    AttemptJson::new,
    AttemptJson::read
);

impl AttemptJson {
    fn new(SavedAttempt(attempt): &SavedAttempt) -> Self {
        let round = &attempt.round;
        let code = |country: &Country| country.code().as_str().to_owned();
        let mark = |mark: &Mark| {
            [
                if mark.is_mended { "+" } else { "-" },
                &write_reply(&mark.first),
            ]
            .concat()
        };
        Self {
            seed: attempt.seed,
            day: round.day,
            test: round.is_test,
            facts: Vec::from_iter(round.facts.iter().copied().map(write_fact)).join(" "),
            cards: Vec::from_iter(round.cards.iter().map(code)).join(" "),
            cards_shown: round.cards_shown,
            new_countries: round.new_countries,
            replies: round.replies.iter().map(write_reply).collect(),
            earlier: attempt.earlier.iter().map(mark).collect(),
            hints: attempt.hints,
            time: attempt.time,
        }
    }

    fn read(self) -> Option<SavedAttempt> {
        let country = |code| Country::from_code(Code::parse(code)?);
        let mark = |text: &String| {
            let (sign, reply) = text.split_at_checked(1)?;
            let (first, is_mended) = (read_reply(reply)?, sign == "+");
            Some(Mark { first, is_mended })
        };
        let round = Round {
            day: self.day,
            is_test: self.test,
            facts: self
                .facts
                .split_ascii_whitespace()
                .map(read_fact)
                .collect::<Option<_>>()?,
            cards: self
                .cards
                .split_ascii_whitespace()
                .map(country)
                .collect::<Option<_>>()?,
            cards_shown: self.cards_shown,
            new_countries: self.new_countries,
            replies: self
                .replies
                .iter()
                .map(|reply| read_reply(reply))
                .collect::<Option<_>>()?,
        };
        let sizes = [
            round.facts.len(),
            round.cards.len(),
            round.replies.len(),
            self.earlier.len(),
        ];
        let is_possible = sizes.iter().all(|&size| size <= MOST_REPLIES)
            && round.cards_shown <= round.cards.len();
        is_possible.then_some(SavedAttempt(Attempt {
            seed: self.seed,
            earlier: self.earlier.iter().map(mark).collect::<Option<_>>()?,
            round,
            hints: self.hints,
            time: self.time,
        }))
    }
}

/// "KEc x 0 Nairobbi": the fact, what came of it, the hints and what was typed.
fn write_reply(
    Reply {
        fact,
        recall,
        hints,
        typed,
    }: &Reply,
) -> String {
    format!(
        "{} {} {hints} {typed}",
        write_fact(*fact),
        write_recall(*recall)
    )
}

fn read_reply(text: &str) -> Option<Reply> {
    let mut fields = text.splitn(4, ' ');
    Some(Reply {
        fact: read_fact(fields.next()?)?,
        recall: read_recall(fields.next()?)?,
        hints: fields.next()?.parse().ok()?,
        typed: fields.next()?.into(),
    })
}
