//! The moves on a question or a card, and what they add to the player's answers.

use std::rc::Rc;

use super::action::Move;
use super::state::{Lesson, Scene};
use crate::rules::countries::Country;
use crate::rules::hangman::Standing;
use crate::rules::learn::{Doubt, Fact, Form, Recall, Reply};
use crate::rules::map::Tap;
use crate::rules::outcome::Outcome;
use crate::widgets::cue::Cue;

impl Lesson {
    pub(super) fn play(&mut self, made: Move) {
        let is_test = self.attempt.round.is_test;
        let Scene::Asking(question) = &mut self.scene else {
            return;
        };
        let is_open = question.marking().is_none();
        self.turn += u32::from(!matches!(made, Move::Type(_)));
        match made {
            _ if question.is_done() => {}
            Move::Type(text) => question.type_in(text),
            Move::Submit(text) => question.submit(text, is_test),
            _ if !is_open => {}
            Move::Uncover => question.uncover(),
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
        let is_first_test = is_test && self.knowledge.may_pass(fact);
        match recall {
            Recall::Missed if is_test && standing == Standing::Unseen => {
                self.record(fact, Recall::Failed)
            }
            // A dictation's word may have been on the screen a moment ago.
            _ if is_first_test && form != Form::Dictation => self.record(fact, Recall::Passed),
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

    pub(super) fn go_on(&mut self) {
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
            round.facts.contains(fact)
                && (round.has_passed(*fact) || !self.knowledge.has_seen(*fact))
        };
        Fact::all_of(country)
            .into_iter()
            .filter(is_taught)
            .collect()
    }

    /// Taking it back on the summary brings the fact's question.
    pub(super) fn pass(&mut self, fact: Fact, is_known: bool) {
        let is_passed = self.attempt.round.has_passed(fact);
        let replies = &mut self.attempt.round.replies;
        if is_passed && !is_known {
            replies.retain(|reply| reply.fact != fact);
            self.record(fact, Recall::Unpassed);
        } else if is_known && self.knowledge.may_pass(fact) {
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

    /// Like [`Self::show_next`], with a fanfare if the player has just finished the round.
    fn move_on(&mut self) {
        self.show_next();
        if self.scene == Scene::Summary {
            self.sound(Cue::End(Outcome::Won));
        }
    }

    fn record(&mut self, fact: Fact, recall: Recall) {
        let answer = Rc::make_mut(&mut self.knowledge).record(fact, recall);
        self.unsaved.push(answer);
    }

    fn sound(&mut self, cue: Cue) {
        self.cue = Some((cue, self.cue.map_or(0, |(_, count)| count + 1)));
    }
}
