//! What is left to do today. Nothing of it is saved: it follows from the answers so far.

use super::knowledge::MOST_TRIES;
use super::{Answer, Fact, Knowledge, Plan, Recall, order};
use crate::rules::countries::Country;
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;
use crate::rules::rng::Rng;
use crate::rules::sorting;

/// The daily limits. Each time the player asks for more, the same amounts are added.
const QUESTIONS: usize = 60;
const REVIEWS: usize = 40;
const NEW_FACTS: usize = 10;

/// How many new countries' cards are shown before their facts are asked.
const CARDS_AT_A_TIME: usize = 3;
/// How many other questions come before a missed one is asked again, if there are enough.
const GAP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Meet(Country),
    Ask(Fact),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub step: Step,
    /// Questions so far.
    pub asked: usize,
    /// Questions left if none is missed: `old` on facts already met, and `new` on the others.
    pub old: usize,
    pub new: usize,
    /// The facts that were missed today and will be asked again.
    pub returning: Vec<Fact>,
}

impl Session {
    /// `extra` is how often the player has asked for more today.
    pub fn of(knowledge: &Knowledge, plan: Plan, extra: usize) -> Self {
        let today = Today { knowledge, plan };
        let allowances = extra.saturating_add(1);
        let asked = today.questions().count();
        let mut room = QUESTIONS.saturating_mul(allowances).saturating_sub(asked);

        let returns = today.returns(room);
        room = room.saturating_sub(returns.len());
        // Keep one question spare, so that even the last can be asked again if it is missed.
        room = room.saturating_sub(1);

        let mut shown = today.shown();
        shown.truncate(room);
        room -= shown.len();

        let mut reviews = today.due();
        let allowed = REVIEWS
            .saturating_mul(allowances)
            .saturating_sub(today.reviewed());
        let is_behind = reviews.len() > allowed;
        reviews.truncate(allowed.min(room));
        room -= reviews.len();

        let allowed = NEW_FACTS
            .saturating_mul(allowances)
            .saturating_sub(today.met());
        // New facts are missed more often, so they need room to spare.
        let newcomers = today.newcomers(if is_behind {
            0
        } else {
            allowed.min(room - room / 3)
        });

        let rested = returns.iter().find(|&&(_, since)| since >= GAP);
        let card = newcomers
            .first()
            .filter(|_| shown.is_empty() || today.is_showing_cards());
        let step = (rested.map(|&(fact, _)| Step::Ask(fact)))
            .or_else(|| today.pick(&reviews).map(Step::Ask))
            .or_else(|| card.map(|fact| Step::Meet(fact.country)))
            .or_else(|| today.pick(&shown).map(Step::Ask))
            .or_else(|| returns.first().map(|&(fact, _)| Step::Ask(fact)));
        Self {
            step: step.unwrap_or(Step::Done),
            asked,
            old: returns.len() + shown.len() + reviews.len(),
            new: newcomers.len(),
            returning: returns.iter().map(|&(fact, _)| fact).collect(),
        }
    }

    /// What `extra` becomes when the player asks for more, if there is any more. Only this device's
    /// asking is in `extra`, so it passes over the allowances that another has used up.
    pub fn more(knowledge: &Knowledge, plan: Plan, extra: usize) -> Option<usize> {
        let most_used = knowledge.lesson().len().div_ceil(NEW_FACTS);
        let next = extra.saturating_add(1);
        (next..=next.max(most_used)).find(|&extra| Self::of(knowledge, plan, extra).left() > 0)
    }

    pub fn left(&self) -> usize {
        self.old + self.new
    }

    /// The first day on which something that has been met will be asked.
    pub fn next_due(&self, knowledge: &Knowledge, plan: Plan) -> Option<Day> {
        let today = knowledge.day();
        if self.old > 0 {
            return Some(today);
        }
        let met = Fact::all()
            .filter(|&fact| plan.holds(fact) && knowledge.standing(fact) != Standing::Unseen);
        let first = met.map(|fact| knowledge.due(fact).unwrap_or(today)).min()?;
        Some(first.max(Day(today.0.saturating_add(1))))
    }
}

struct Today<'a> {
    knowledge: &'a Knowledge,
    plan: Plan,
}

impl Today<'_> {
    fn questions(&self) -> impl DoubleEndedIterator<Item = &Answer> + Clone {
        self.knowledge
            .lesson()
            .iter()
            .filter(|answer| answer.recall.was_asked())
    }

    fn planned(&self, standing: impl Fn(Standing) -> bool) -> impl Iterator<Item = Fact> {
        Fact::all()
            .filter(move |&fact| standing(self.knowledge.standing(fact)) && self.plan.holds(fact))
    }

    /// The facts whose last try was a miss, oldest first, each with how many questions have come
    /// since. A first miss always returns, and a second if there is room.
    fn returns(&self, room: usize) -> Vec<(Fact, usize)> {
        let mut misses = Vec::new();
        let mut later = Vec::new();
        for &Answer { fact, recall, .. } in self.questions().rev() {
            if recall == Recall::Missed && !later.contains(&fact) && self.plan.holds(fact) {
                let tries = self
                    .questions()
                    .filter(|answer| answer.fact == fact)
                    .count();
                misses.push((fact, later.len(), tries));
            }
            later.push(fact);
        }
        let owed = misses.iter().filter(|&&(.., tries)| tries == 1).count();
        let most_tries = if misses.len() <= room.max(owed) {
            MOST_TRIES
        } else {
            2
        };
        let returning = misses
            .into_iter()
            .rev()
            .filter(|&(.., tries)| tries < most_tries);
        returning.map(|(fact, since, _)| (fact, since)).collect()
    }

    /// The facts that were on a card, and have not been asked.
    fn shown(&self) -> Vec<Fact> {
        let met = self.planned(|standing| standing != Standing::Unseen);
        let mut facts: Vec<_> = met
            .filter(|&fact| self.knowledge.due(fact).is_none())
            .collect();
        sorting::sort_by_key(&mut facts, |&fact| self.shuffle_key(fact));
        facts
    }

    /// The facts that are due for review, the longest overdue first.
    fn due(&self) -> Vec<Fact> {
        let due = |fact| {
            self.knowledge
                .due(fact)
                .filter(|&day| day <= self.knowledge.day())
        };
        let mut facts: Vec<_> = self
            .planned(|_| true)
            .filter(|&fact| due(fact).is_some())
            .collect();
        sorting::sort_by_key(&mut facts, |&fact| (due(fact), self.shuffle_key(fact)));
        facts
    }

    /// A random sort key for a fact, which stays the same all day.
    fn shuffle_key(&self, fact: Fact) -> u64 {
        Rng::new((self.knowledge.day().0 as u64) << 16 | fact.index() as u64).next_u64()
    }

    /// How many facts from earlier days have been asked.
    fn reviewed(&self) -> usize {
        let facts = self.questions().map(|answer| answer.fact);
        let mut old: Vec<_> = facts
            .filter(|&fact| self.knowledge.earlier_reviews(fact) > 0)
            .collect();
        sorting::sort_by(&mut old, Ord::cmp);
        old.dedup();
        old.len()
    }

    /// How many new facts were shown today. Passed facts don't count. Nor do facts outside the
    /// plan, or else changing the continent could end the lesson.
    fn met(&self) -> usize {
        let today = self.knowledge.lesson().iter();
        today
            .filter(|answer| answer.recall == Recall::Shown && self.plan.holds(answer.fact))
            .count()
    }

    /// The facts of the next countries, each country's together, and no more than `most`.
    fn newcomers(&self, most: usize) -> Vec<Fact> {
        let unseen: Vec<_> = self
            .planned(|standing| standing == Standing::Unseen)
            .collect();
        let mut countries: Vec<_> = unseen.iter().map(|fact| fact.country).collect();
        countries.dedup();
        let mut facts: Vec<Fact> = Vec::new();
        loop {
            let is_met = |country| {
                let is_seen = |fact| self.knowledge.standing(fact) != Standing::Unseen;
                Fact::all_of(country).into_iter().any(is_seen)
                    || facts.iter().any(|fact| fact.country == country)
            };
            let Some(next) = order::best(&countries, is_met) else {
                return facts;
            };
            let own = unseen.iter().filter(|fact| fact.country == next);
            if facts.len() + own.clone().count() > most {
                return facts;
            }
            facts.extend(own);
            countries.retain(|&country| country != next);
        }
    }

    /// Whether a group of cards is being shown, and has room for another.
    fn is_showing_cards(&self) -> bool {
        let run = self
            .knowledge
            .lesson()
            .iter()
            .rev()
            .take_while(|answer| !answer.recall.was_asked());
        let shown = run.filter(|answer| answer.recall == Recall::Shown);
        let mut cards: Vec<_> = shown.map(|answer| answer.fact.country).collect();
        cards.dedup();
        (1..CARDS_AT_A_TIME).contains(&cards.len())
    }

    /// The first fact, avoiding if possible the country just seen, whose name is still in mind.
    fn pick(&self, facts: &[Fact]) -> Option<Fact> {
        let last = self
            .knowledge
            .lesson()
            .last()
            .map(|answer| answer.fact.country);
        let other = facts.iter().find(|fact| Some(fact.country) != last);
        other.or(facts.first()).copied()
    }
}
