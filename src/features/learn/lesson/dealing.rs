//! Which attempt and round a lesson has: on opening, on a summary's buttons, and after other tabs.

use super::action::{Dealing, Reading};
use super::state::{Lesson, Scene};
use crate::features::learn::subject::Subject;
use crate::rules::learn::{self, Attempt, Fact, Round, Today};
use crate::rules::rng::Rng;

impl Lesson {
    /// `bookmark` is the seed of the attempt whose summary this page showed before a reload.
    pub fn open(subject: Subject, reading: Reading, seed: u64, bookmark: Option<u64>) -> Self {
        let mut rng = Rng::new(seed);
        let nothing = Round::practice(&[], &reading.knowledge, &mut rng);
        let mut lesson = Self {
            deck: subject.deck(reading.plan).into(),
            subject,
            knowledge: reading.knowledge.into(),
            plan: reading.plan,
            attempt: Attempt::new(rng.next_u64(), nothing),
            replaced: None,
            scene: Scene::Summary,
            number: 0,
            turn: 0,
            is_feat: false,
            cue: None,
            unsaved: Vec::new(),
            is_followed: false,
            time: 0,
            lexicon: reading.lexicon,
            rng,
        };
        match reading.attempt {
            Some(held) => {
                let keeps_summary = bookmark == Some(held.seed);
                lesson.resume(held, keeps_summary);
            }
            None => lesson.begin(),
        }
        lesson.scene = lesson.next_scene();
        lesson
    }

    /// Takes up an attempt, with a new round if its own is over or out of date. A set's test stays
    /// as it ended, since it may not have been handed in.
    fn resume(&mut self, held: Attempt, keeps_summary: bool) {
        let is_today = held.round.day == self.knowledge.day();
        let is_current = held.fits(&self.deck) && (is_today || self.subject.is_test());
        let goes_on = is_current && (keeps_summary || !held.round.is_over());
        self.attempt = held;
        match &self.subject {
            _ if goes_on => {}
            subject if subject.is_scheduled() => {
                let facts = self.facts_for(Dealing::Due);
                if !facts.is_empty() || !is_current {
                    self.deal(&facts);
                }
            }
            Subject::Set { .. } if is_current => {}
            _ => self.begin(),
        }
    }

    /// Starts a new attempt.
    fn begin(&mut self) {
        let facts = match self.subject.is_scheduled() {
            true => self.facts_for(Dealing::Due),
            false => self.deck.facts().to_vec(),
        };
        let round = match self.subject.is_test() {
            true => Round::test(facts, self.knowledge.day(), &mut self.rng),
            false => Round::practice(&facts, &self.knowledge, &mut self.rng),
        };
        self.attempt = Attempt::new(self.rng.next_u64(), round);
        if self.subject.is_set() && self.attempt.round.facts.is_empty() {
            self.deal(&self.facts_for(Dealing::More));
        }
    }

    /// The facts that this kind of round would have. It is empty if there can be no such round.
    pub fn facts_for(&self, dealing: Dealing) -> Vec<Fact> {
        match dealing {
            Dealing::Due => Today::of(&self.deck, &self.knowledge).next_round(),
            // The schedule may have a set's words from a test, another set or another pupil.
            Dealing::More if self.subject.is_set() => self.attempt.unasked(&self.deck),
            Dealing::More => learn::more(&self.deck, &self.knowledge),
            Dealing::Anyway => learn::anyway(&self.deck, &self.knowledge),
            Dealing::Misses => self.attempt.misses(),
        }
    }

    pub(super) fn deal(&mut self, facts: &[Fact]) {
        let round = Round::practice(facts, &self.knowledge, &mut self.rng);
        self.attempt.go_on_to(round);
        // Earlier rounds are kept for a test's marks and for handing in.
        if !self.subject.is_test() && !self.subject.is_set() {
            self.attempt.earlier.clear();
        }
    }

    /// It doesn't ask first, since it can be undone.
    pub(super) fn start_again(&mut self) {
        let earlier = self.replaced.take().unwrap_or_else(|| self.attempt.clone());
        self.begin();
        if !self.subject.is_test() {
            // What is due follows from the last pupil's answers.
            self.deal(&self.facts_for(Dealing::More));
        }
        self.replaced = Some(earlier).filter(Attempt::is_begun);
        self.show_next();
    }

    pub(super) fn follow(&mut self, reading: Reading) {
        let deck = self.subject.deck(reading.plan);
        let keeps_summary = deck == *self.deck;
        let is_translated = self.lexicon != reading.lexicon;
        (self.deck, self.knowledge) = (deck.into(), reading.knowledge.into());
        (self.plan, self.lexicon) = (reading.plan, reading.lexicon);
        // A round that nobody has touched is dealt again, so that it has all of a new deck.
        let mut held = reading.attempt.unwrap_or_else(|| self.attempt.clone());
        if !keeps_summary && !held.is_begun() {
            held.round.facts.clear();
        }
        self.resume(held, keeps_summary);

        // An answer stays up, and so does a card or a question that is still next.
        let next = self.next_scene();
        match (&mut self.scene, next) {
            (Scene::Asking(ours), _) if ours.marking().is_some() => {}
            (Scene::Asking(ours), Scene::Asking(next))
                if (ours.fact, ours.form) == (next.fact, next.form) && !is_translated =>
            {
                ours.hints = next.hints;
            }
            (ours, next) if *ours == next => {}
            _ => self.show_next(),
        }
    }
}
