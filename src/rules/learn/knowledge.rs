//! What a player's answers add up to, on one day.

use super::memory::Memory;
use super::{Answer, Fact, Recall};
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;

/// A lesson asks no fact more often than this.
pub(super) const MOST_TRIES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Knowledge {
    day: Day,
    /// `memories` and `standings` are both indexed by [`Fact::index`].
    memories: Vec<Option<Memory>>,
    standings: Vec<Standing>,
    today: Vec<Answer>,
    lesson: Vec<Answer>,
    answer_count: usize,
}

impl Knowledge {
    /// `answers` are oldest first.
    pub fn of(answers: &[Answer], day: Day) -> Self {
        let mut knowledge = Self {
            day,
            memories: vec![None; Fact::COUNT],
            standings: vec![Standing::Unseen; Fact::COUNT],
            today: Vec::new(),
            lesson: Vec::new(),
            answer_count: 0,
        };
        answers.iter().for_each(|&answer| knowledge.take(answer));
        knowledge
    }

    /// Adds an answer that was given today.
    pub fn record(&mut self, fact: Fact, recall: Recall) {
        let day = self.day;
        self.take(Answer { day, fact, recall });
    }

    fn take(&mut self, answer: Answer) {
        self.answer_count += 1;
        // Either it or today is dated wrongly, so it waits for its day.
        if answer.day > self.day {
            return;
        }
        let place = answer.fact.index();
        let before = self.memories[place];
        let after = Memory::after(before, &answer);
        let is_review = before.is_some() && after != before;
        let earned = match answer.recall {
            Recall::Passed => Standing::Known,
            Recall::Said if is_review => Standing::Known,
            _ => Standing::Seen,
        };
        self.memories[place] = after;
        self.standings[place] = earned.max(self.standings[place]);
        if answer.day == self.day {
            self.today.push(answer);
            if !self.is_repeat(answer) {
                self.lesson.push(answer);
            }
        }
    }

    /// Whether one lesson couldn't have had this too: a second card, or a question on a fact that
    /// it was done with. Such answers come from another device.
    fn is_repeat(&self, Answer { fact, recall, .. }: Answer) -> bool {
        let earlier = self.lesson.iter().filter(|answer| answer.fact == fact);
        let tries = earlier.clone().filter(|answer| answer.recall.was_asked());
        match earlier.map(|answer| answer.recall).next_back() {
            None => false,
            Some(Recall::Shown | Recall::Missed) if recall.was_asked() => {
                tries.count() >= MOST_TRIES
            }
            Some(_) => true,
        }
    }

    /// The knowledge as it will be tomorrow, if nothing more is answered today.
    pub fn tomorrow(&self) -> Self {
        Self {
            day: Day(self.day.0.saturating_add(1)),
            today: Vec::new(),
            lesson: Vec::new(),
            ..self.clone()
        }
    }

    pub fn day(&self) -> Day {
        self.day
    }

    /// Every answer of this day, from any device.
    pub fn today(&self) -> &[Answer] {
        &self.today
    }

    /// Today's answers as one lesson: what was done on two devices is here once.
    pub(super) fn lesson(&self) -> &[Answer] {
        &self.lesson
    }

    pub fn answer_count(&self) -> usize {
        self.answer_count
    }

    /// A fact is known once it is passed, or named at the first try when it was due. It stays known.
    pub fn standing(&self, fact: Fact) -> Standing {
        self.standings[fact.index()]
    }

    pub(super) fn memory(&self, fact: Fact) -> Option<Memory> {
        self.memories[fact.index()]
    }

    /// The day on which to ask a fact again. `None` until it has been answered or passed.
    pub fn due(&self, fact: Fact) -> Option<Day> {
        self.memory(fact).map(|memory| memory.due)
    }

    /// On how many days before today this fact was answered.
    pub(super) fn earlier_reviews(&self, fact: Fact) -> u32 {
        let earlier = |memory: Memory| memory.reviews - u32::from(memory.last >= self.day);
        self.memory(fact).map_or(0, earlier)
    }
}
