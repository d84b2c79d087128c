//! What a player's answers add up to, on one day.

use super::memory::Memory;
use super::{Answer, Fact, Recall};
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;

#[derive(Clone, Debug, PartialEq)]
pub struct Knowledge {
    day: Day,
    /// In the order of their facts' ids.
    records: Vec<(u64, Record)>,
    /// What was missed in a test before it was taught.
    failed: Vec<Fact>,
    answer_count: usize,
    count_today: usize,
    /// How many reviews there have been, and how many of those were missed.
    reviews: (u32, u32),
}

/// What has happened to a fact that has been seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Record {
    pub is_known: bool,
    pub first_seen: Day,
    /// It was known when it was first seen, so it was never taught.
    pub is_passed: bool,
    /// `None` until it has been answered or passed.
    pub memory: Option<Memory>,
    /// The last day on which it was answered when it was due.
    pub reviewed: Option<Day>,
    /// The last day on which it was asked, and how often.
    pub tries: (Day, u32),
}

impl Record {
    fn new(Answer { day, recall, .. }: Answer) -> Self {
        Self {
            is_known: false,
            first_seen: day,
            is_passed: recall == Recall::Passed,
            memory: None,
            reviewed: None,
            tries: (day, 0),
        }
    }

    pub fn tries_on(&self, day: Day) -> u32 {
        if self.tries.0 == day { self.tries.1 } else { 0 }
    }
}

impl Knowledge {
    /// `answers` are oldest first.
    pub fn of(answers: &[Answer], day: Day) -> Self {
        let mut knowledge = Self {
            day,
            records: Vec::new(),
            failed: Vec::new(),
            answer_count: 0,
            count_today: 0,
            reviews: (0, 0),
        };
        answers.iter().for_each(|&answer| knowledge.take(answer));
        knowledge
    }

    /// Adds an answer that was given today, and returns it.
    pub fn record(&mut self, fact: Fact, recall: Recall) -> Answer {
        let day = self.day;
        let answer = Answer { day, fact, recall };
        self.take(answer);
        answer
    }

    fn take(&mut self, answer: Answer) {
        self.answer_count += 1;
        // Either it or today is dated wrongly, so it waits for its day.
        if answer.day > self.day {
            return;
        }
        self.count_today += usize::from(answer.day == self.day);
        if answer.recall == Recall::Failed {
            return self.failed.push(answer.fact);
        }
        let place = self.place_of(answer.fact).unwrap_or_else(|place| {
            let record = (answer.fact.id(), Record::new(answer));
            self.records.insert(place, record);
            place
        });
        let record = &mut self.records[place].1;
        // A card is shown only for a new fact. One answer dated before it may come from a wrong
        // clock, so it doesn't count. More than one were given on another device, over several days.
        let is_fresh = record.memory.is_none_or(|memory| memory.reviews == 1);
        match answer.recall {
            Recall::Unpassed if is_fresh => _ = self.records.remove(place),
            Recall::Shown | Recall::Passed if is_fresh && record.first_seen < answer.day => {
                let is_known = record.is_known;
                *record = Record::new(answer);
                record.is_known = is_known;
                self.update(place, answer);
            }
            _ => self.update(place, answer),
        }
    }

    fn update(&mut self, place: usize, answer: Answer) {
        let (record, Answer { day, recall, .. }) = (&mut self.records[place].1, answer);
        let is_review = recall.was_asked() && record.first_seen < day && record.tries_on(day) == 0;
        if is_review && record.memory.is_none_or(|memory| memory.due <= day) {
            record.reviewed = Some(day);
            self.reviews.0 += 1;
            self.reviews.1 += u32::from(recall == Recall::Missed);
        }
        record.is_known |= recall == Recall::Passed || (is_review && recall == Recall::Right);
        record.tries = (day, record.tries_on(day) + u32::from(recall.was_asked()));
        record.memory = Memory::after(record.memory, &answer);
    }

    fn place_of(&self, fact: Fact) -> Result<usize, usize> {
        self.records.binary_search_by_key(&fact.id(), |&(id, _)| id)
    }

    /// Moves on to the next day.
    pub fn sleep(&mut self) {
        (self.day, self.count_today) = (self.day.plus(1), 0);
    }

    pub fn day(&self) -> Day {
        self.day
    }

    pub fn answer_count(&self) -> usize {
        self.answer_count
    }

    /// How many answers this day has, from any device.
    pub fn count_today(&self) -> usize {
        self.count_today
    }

    /// How many reviews there have been, and how many of those were missed.
    pub(super) fn reviews(&self) -> (u32, u32) {
        self.reviews
    }

    pub(super) fn record_of(&self, fact: Fact) -> Option<&Record> {
        Some(&self.records[self.place_of(fact).ok()?].1)
    }

    /// A fact is known once it is passed, or is right without a hint at a later day's first try.
    /// A miss doesn't take that away.
    pub fn standing(&self, fact: Fact) -> Standing {
        match self.record_of(fact) {
            None => Standing::Unseen,
            Some(record) if record.is_known => Standing::Known,
            Some(_) => Standing::Seen,
        }
    }

    pub fn has_seen(&self, fact: Fact) -> bool {
        self.record_of(fact).is_some()
    }

    /// Whether the player may know it already: it has been neither seen nor missed in a test.
    pub fn may_pass(&self, fact: Fact) -> bool {
        !self.has_seen(fact) && !self.failed.contains(&fact)
    }

    /// The day on which to ask a fact. One that was only on a card is due from that day on.
    pub fn due(&self, fact: Fact) -> Option<Day> {
        let record = self.record_of(fact)?;
        Some(record.memory.map_or(record.first_seen, |memory| memory.due))
    }

    /// On how many days before today this fact was answered.
    pub(super) fn earlier_reviews(&self, fact: Fact) -> u32 {
        let earlier = |memory: Memory| memory.reviews - u32::from(memory.last >= self.day);
        let memory = self.record_of(fact).and_then(|record| record.memory);
        memory.map_or(0, earlier)
    }
}
