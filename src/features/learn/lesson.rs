//! The reducer of a lesson.

use std::rc::Rc;

use yew::Reducible;

use super::saved::{SavedAttempt, answers, plan};
use super::subject::Subject;
use crate::rules::countries::{Country, Lexicon};
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;
use crate::rules::learn::{self, Answer, Attempt, Deck, Doubt, Fact, Form, Knowledge, Plan};
use crate::rules::learn::{Question, Recall, Reply, Round, Step, Today};
use crate::rules::map::Tap;
use crate::rules::outcome::Outcome;
use crate::rules::rng::Rng;
use crate::store::Store;
use crate::widgets::cue::Cue;

pub enum Action {
    Move(Move),
    /// Goes on from a card or an answer.
    Next,
    /// "I know it", or taking that back.
    Pass(Fact, bool),
    Deal(Dealing),
    StartAgain,
    /// Goes back to the attempt that `StartAgain` replaced.
    UndoStart,
    Plan(Plan),
    /// This many milliseconds have gone by since the last action.
    Wait(u32),
    /// Another tab has written, or the day or the language has changed.
    Follow(Box<Reading>),
    /// This many of the unsaved answers are in the store.
    Saved(usize),
}

/// What a player can do with a question.
pub enum Move {
    Type(String),
    /// Marks this text.
    Submit(String),
    Hint,
    /// The word for a clue has been spoken, which counts as a hint.
    Hear,
    Cover,
    LookAgain,
    Tap(Tap),
    DontKnow,
}

/// The rounds that a summary can lead to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealing {
    /// The next of today's.
    Due,
    More,
    Anyway,
    Misses,
}

/// What the store holds for a day, and the player's language.
pub struct Reading {
    knowledge: Knowledge,
    plan: Plan,
    attempt: Option<Attempt>,
    lexicon: Lexicon,
}

impl Reading {
    pub fn of(subject: &Subject, store: &Store, day: Day, lexicon: &Lexicon) -> Self {
        let store_if_read = Some(store).filter(|_| !subject.is_trial());
        let saved = store_if_read.and_then(|store| store.get(&subject.key()));
        Self {
            knowledge: Knowledge::of(&store_if_read.map(answers).unwrap_or_default(), day),
            plan: plan(store.settings()),
            attempt: saved.map(|SavedAttempt(attempt)| attempt),
            lexicon: lexicon.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Meeting(Country),
    Asking(Box<Question>),
    Summary,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub subject: Subject,
    pub deck: Rc<Deck>,
    pub knowledge: Rc<Knowledge>,
    pub plan: Plan,
    pub attempt: Attempt,
    /// What `StartAgain` replaced. It can be brought back until the first move.
    pub replaced: Option<Attempt>,
    pub scene: Scene,
    /// Counts the scenes.
    pub number: u32,
    /// Counts the moves that got a message, so that the same one is announced again.
    pub turn: u32,
    /// Whether the answer on screen has just made its fact known.
    pub is_feat: bool,
    /// Whether a move has been made since the page opened.
    pub has_played: bool,
    /// The sound of the last move, with a count of the moves that had one.
    pub cue: Option<(Cue, u32)>,
    pub unsaved: Vec<Answer>,
    /// The milliseconds spent on the open question.
    time: u32,
    lexicon: Lexicon,
    rng: Rng,
}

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
            has_played: false,
            cue: None,
            unsaved: Vec::new(),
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
        match self.subject {
            _ if goes_on => {}
            Subject::Set { is_test: true, .. } if is_current => {}
            Subject::Quiz(..) | Subject::Country(_) | Subject::Set { is_test: true, .. } => {
                self.begin()
            }
            Subject::World | Subject::Set { .. } => {
                let facts = self.facts_for(Dealing::Due);
                if !facts.is_empty() || !is_current {
                    self.deal(&facts);
                }
            }
        }
    }

    /// Starts a new attempt.
    fn begin(&mut self) {
        let facts = match self.subject {
            Subject::World | Subject::Set { is_test: false, .. } => self.facts_for(Dealing::Due),
            _ => self.deck.facts().to_vec(),
        };
        let round = match self.subject.is_test() {
            true => Round::test(facts, self.knowledge.day(), &mut self.rng),
            false => Round::practice(&facts, &self.knowledge, &mut self.rng),
        };
        self.attempt = Attempt::new(self.rng.next_u64(), round);
    }

    /// The facts that this kind of round would have. It is empty if there can be no such round.
    pub fn facts_for(&self, dealing: Dealing) -> Vec<Fact> {
        match dealing {
            Dealing::Due => Today::of(&self.deck, &self.knowledge).next_round(),
            Dealing::More => learn::more(&self.deck, &self.knowledge),
            Dealing::Anyway => learn::anyway(&self.deck, &self.knowledge),
            Dealing::Misses => self.attempt.misses(),
        }
    }

    fn deal(&mut self, facts: &[Fact]) {
        let round = Round::practice(facts, &self.knowledge, &mut self.rng);
        self.attempt.go_on_to(round);
        // Earlier rounds are kept for a test's marks and for handing in.
        if !self.subject.is_test() && !self.subject.is_set() {
            self.attempt.earlier.clear();
        }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Move(made) => self.play(made),
            Action::Next => self.go_on(),
            Action::Pass(fact, is_known) => self.pass(fact, is_known),
            Action::Deal(dealing) if self.scene == Scene::Summary => {
                self.deal(&self.facts_for(dealing));
                self.show_next();
            }
            Action::Deal(_) => {}
            Action::StartAgain => self.start_again(),
            Action::UndoStart => {
                if let Some(earlier) = self.replaced.take() {
                    self.attempt = earlier;
                    self.show_next();
                }
            }
            Action::Plan(plan) => self.follow(Reading {
                knowledge: (*self.knowledge).clone(),
                plan,
                attempt: None,
                lexicon: self.lexicon.clone(),
            }),
            Action::Wait(time) => self.time = self.time.saturating_add(time),
            Action::Follow(reading) if self.unsaved.is_empty() && !self.subject.is_trial() => {
                self.follow(*reading)
            }
            Action::Follow(_) => {}
            Action::Saved(count) => _ = self.unsaved.drain(..count.min(self.unsaved.len())),
        }
        if self.attempt.is_begun() {
            self.replaced = None;
        }
    }

    fn play(&mut self, made: Move) {
        let is_test = self.attempt.round.is_test;
        let Scene::Asking(question) = &mut self.scene else {
            return;
        };
        let is_open = question.marking().is_none();
        self.has_played = true;
        self.turn += u32::from(!matches!(made, Move::Type(_)));
        match made {
            _ if question.is_done() => {}
            Move::Type(text) => question.type_in(text),
            Move::Submit(text) => question.submit(text, is_test),
            _ if !is_open => {}
            Move::Cover => question.is_covered = true,
            Move::Tap(Tap::On(country, beneath)) => question.tap(country, beneath),
            Move::Tap(astray) => {
                question.doubt = Some(Doubt::Astray {
                    is_on_land: astray == Tap::NoCountry,
                })
            }
            Move::DontKnow => question.give_up(),
            _ if is_test => {}
            Move::Hint => question.hint(),
            Move::Hear => question.hints = question.hints.max(1),
            Move::LookAgain => question.look_again(),
        }
        let form = question.form;
        match question.reply() {
            Some(reply) if is_open => self.take(reply, form),
            Some(_) => {}
            None => self.attempt.hints = question.hints,
        }
    }

    fn take(&mut self, reply: Reply, form: Form) {
        let (fact, recall, is_test) = (reply.fact, reply.recall, self.attempt.round.is_test);
        let standing = self.knowledge.standing(fact);
        match (is_test && standing == Standing::Unseen, recall) {
            // It is left to be taught in its turn.
            (true, Recall::Missed) => {}
            // A dictation's word may have been on the screen a moment ago.
            (true, _) if form != Form::Dictation => self.record(fact, Recall::Passed),
            _ => self.record(fact, recall),
        }
        self.is_feat =
            standing != Standing::Known && self.knowledge.standing(fact) == Standing::Known;
        self.attempt.round.replies.push(reply);
        self.attempt.hints = 0;
        if is_test {
            self.attempt.time = self.attempt.time.saturating_add(self.time);
            self.sound(Cue::Plain);
            self.move_on();
        } else {
            self.sound(if recall == Recall::Missed {
                Cue::Miss
            } else {
                Cue::Hit
            });
        }
    }

    fn go_on(&mut self) {
        match self.scene {
            Scene::Meeting(country) => {
                for fact in self.on_card(country) {
                    if !self.knowledge.has_seen(fact) {
                        self.record(fact, Recall::Shown);
                    }
                }
                self.attempt.round.cards_shown += 1;
            }
            Scene::Asking(ref question) if question.is_done() => {}
            Scene::Asking(_) | Scene::Summary => return,
        }
        self.move_on();
    }

    /// The facts that a country's card teaches.
    pub fn on_card(&self, country: Country) -> Vec<Fact> {
        let round = &self.attempt.round;
        let is_taught = |fact: &Fact| {
            let is_passed = round.passed().any(|passed| passed == *fact);
            round.facts.contains(fact) && (is_passed || !self.knowledge.has_seen(*fact))
        };
        Fact::all_of(country)
            .into_iter()
            .filter(is_taught)
            .collect()
    }

    /// Taking it back on the summary brings the fact's question.
    fn pass(&mut self, fact: Fact, is_known: bool) {
        let is_passed = self.attempt.round.passed().any(|passed| passed == fact);
        let replies = &mut self.attempt.round.replies;
        if is_passed && !is_known {
            replies.retain(|reply| reply.fact != fact);
            self.record(fact, Recall::Unpassed);
        } else if is_known && !self.knowledge.has_seen(fact) {
            let (recall, typed) = (Recall::Passed, String::new());
            replies.push(Reply {
                fact,
                recall,
                hints: 0,
                typed,
            });
            self.record(fact, recall);
        }
        if self.scene == Scene::Summary {
            self.show_next();
        }
    }

    /// It doesn't ask first, since it can be undone.
    fn start_again(&mut self) {
        let earlier = self.replaced.take().unwrap_or_else(|| self.attempt.clone());
        self.begin();
        if !self.subject.is_test() {
            // The schedule is the last pupil's too, so it may have nothing due.
            let mut facts = self.deck.facts().to_vec();
            facts.truncate(learn::ROUND);
            self.deal(&facts);
        }
        self.replaced = Some(earlier).filter(|earlier| earlier.is_begun() && self.subject.is_set());
        self.show_next();
    }

    fn follow(&mut self, reading: Reading) {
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

    fn next_scene(&self) -> Scene {
        let round = &self.attempt.round;
        match round.step() {
            Step::Meet(country) => Scene::Meeting(country),
            Step::Ask(fact) => {
                let may_tap = !self.plan.is_in_words && !round.is_test;
                let form = Form::of(fact, &self.deck, &self.knowledge, may_tap);
                let mut question =
                    Question::new(fact, form, self.deck.clone(), self.lexicon.clone());
                question.hints = self.attempt.hints;
                Scene::Asking(question.into())
            }
            Step::Done => Scene::Summary,
        }
    }

    /// Like [`Self::show_next`], with a fanfare if the player has just finished the round.
    fn move_on(&mut self) {
        self.show_next();
        if self.scene == Scene::Summary {
            self.sound(Cue::End(Outcome::Won));
        }
    }

    fn show_next(&mut self) {
        (self.scene, self.time) = (self.next_scene(), 0);
        self.number += 1;
    }

    fn record(&mut self, fact: Fact, recall: Recall) {
        let answer = Rc::make_mut(&mut self.knowledge).record(fact, recall);
        self.unsaved.push(answer);
    }

    fn sound(&mut self, cue: Cue) {
        self.cue = Some((cue, self.cue.map_or(0, |(_, count)| count + 1)));
    }
}

impl Reducible for Lesson {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}
