//! Hands each action to the method that carries it out.

use std::rc::Rc;

use yew::Reducible;

use super::action::{Action, Reading};
use super::state::{Lesson, Scene};

impl Lesson {
    pub fn apply(&mut self, action: Action) {
        self.is_followed = matches!(action, Action::Follow(_)) && self.unsaved.is_empty();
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
            Action::Follow(reading) if self.is_followed && !self.subject.is_trial() => {
                self.follow(*reading)
            }
            Action::Follow(_) => {}
            Action::Saved(count) => _ = self.unsaved.drain(..count.min(self.unsaved.len())),
        }
        if self.attempt.is_begun() {
            self.replaced = None;
        }
    }
}

impl Reducible for Lesson {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}
