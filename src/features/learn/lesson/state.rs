//! All that a lesson's page holds, and which scene follows from it.

use std::rc::Rc;

use crate::features::learn::saved::Changes;
use crate::features::learn::subject::Subject;
use crate::features::sets::HandInProps;
use crate::rules::countries::{Country, Lexicon};
use crate::rules::learn::{Answer, Attempt, Deck, Form, Knowledge, Plan, Question, Step};
use crate::rules::rng::Rng;
use crate::rules::sets::Pupil;
use crate::widgets::cue::Cue;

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
    /// The sound of the last move, with a count of the moves that had one.
    pub cue: Option<(Cue, u32)>,
    pub unsaved: Vec<Answer>,
    /// Whether the last action took the attempt from the store.
    pub(super) is_followed: bool,
    /// The milliseconds spent on the open question.
    pub(super) time: u32,
    pub(super) lexicon: Lexicon,
    pub(super) rng: Rng,
}

impl Lesson {
    /// What there is to save.
    pub fn changes(&self) -> Option<Changes> {
        (!self.is_followed && !self.subject.is_trial())
            .then(|| Changes::of(&self.subject, &self.attempt, &self.knowledge, &self.unsaved))
    }

    /// What could be handed in now, if this is a set that a pupil has been given.
    pub fn results(&self) -> Option<HandInProps> {
        let Subject::Set {
            link,
            set,
            activity,
            is_trial: false,
            ..
        } = &self.subject
        else {
            return None;
        };
        let (grades, typed) = self.attempt.grades(set);
        let pupil = Pupil {
            name: String::new(),
            attempt: self.attempt.seed,
            grades,
            activity: *activity,
            typed,
        };
        Some(HandInProps {
            link: link.clone(),
            pupil,
            is_trial: false,
        })
    }

    pub(super) fn next_scene(&self) -> Scene {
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

    pub(super) fn show_next(&mut self) {
        (self.scene, self.time) = (self.next_scene(), 0);
        self.number += 1;
    }
}
