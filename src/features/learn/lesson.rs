//! The reducer of a lesson.

use std::rc::Rc;

use yew::Reducible;

use super::asking::Asking;
use super::saved::{OpenLesson, answers, plan};
use crate::rules::countries::{Country, Lexicon};
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;
use crate::rules::learn::{Answer, Fact, Knowledge, Plan, Question, Recall, Session, Step};
use crate::rules::map::Tap;
use crate::rules::outcome::Outcome;
use crate::store::Store;
use crate::widgets::cue::Cue;

pub enum Action {
    Letter(char),
    Type(String),
    Say(String),
    Tap(Tap),
    DontKnow,
    /// Goes on from a card or an answer.
    Next,
    /// Goes on from the card of a country that the player knows already.
    Pass,
    More,
    Plan(Plan),
    /// Another tab has written, or the day has changed.
    Follow(Box<Reading>),
    /// This many of today's answers are in the store.
    Saved(usize),
}

/// What the store holds for a day, and the player's language.
pub struct Reading {
    knowledge: Knowledge,
    plan: Plan,
    open_lesson: OpenLesson,
    lexicon: Lexicon,
}

impl Reading {
    pub fn of(store: &Store, day: Day, lexicon: &Lexicon) -> Self {
        Self {
            knowledge: Knowledge::of(&answers(store), day),
            plan: plan(store.settings()),
            open_lesson: OpenLesson::of(store, day),
            lexicon: lexicon.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Meeting(Country),
    Asking(Box<Asking>),
    Summary,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub knowledge: Rc<Knowledge>,
    pub plan: Plan,
    pub extra: usize,
    pub session: Session,
    pub scene: Scene,
    /// Counts the scenes.
    pub number: u32,
    /// The sound of the last move, with a count of the moves that had one.
    pub cue: Option<(Cue, u32)>,
    lexicon: Lexicon,
    saved: usize,
}

impl Lesson {
    pub fn open(
        Reading {
            knowledge,
            plan,
            open_lesson,
            lexicon,
        }: Reading,
    ) -> Self {
        let session = Session::of(&knowledge, plan, open_lesson.extra());
        let mut lesson = Self {
            saved: knowledge.today().len(),
            knowledge: knowledge.into(),
            plan,
            extra: open_lesson.extra(),
            session,
            scene: Scene::Summary,
            number: 0,
            cue: None,
            lexicon,
        };
        lesson.scene = lesson.next_scene();
        lesson.resume(&open_lesson);
        lesson
    }

    /// How many of today's answers are saved, and the later ones that are not.
    pub fn unsaved(&self) -> (usize, &[Answer]) {
        (
            self.saved,
            self.knowledge.today().get(self.saved..).unwrap_or_default(),
        )
    }

    pub fn open_lesson(&self) -> OpenLesson {
        let open_lesson = OpenLesson::new(self.knowledge.day(), self.extra);
        match self
            .open_question()
            .filter(|question| !question.round().moves().is_empty())
        {
            Some(question) => open_lesson.with_question(
                question.fact,
                self.knowledge.today().len(),
                question.round(),
            ),
            None => open_lesson,
        }
    }

    fn open_question(&self) -> Option<&Question> {
        match &self.scene {
            Scene::Asking(asking) if asking.question.recall().is_none() => Some(&asking.question),
            _ => None,
        }
    }

    fn shows_an_answer(&self) -> bool {
        matches!(self.scene, Scene::Asking(_)) && self.open_question().is_none()
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Type(text) => {
                if let Scene::Asking(asking) = &mut self.scene {
                    asking.typed = text;
                }
            }
            Action::Letter(letter) => self.play(|asking| asking.try_letter(letter)),
            Action::Say(text) => self.play(|asking| asking.say(text)),
            Action::Tap(tap) => self.play(|asking| asking.tap(tap)),
            Action::DontKnow => self.play(|asking| asking.question.give_up()),
            Action::Next if self.shows_an_answer() => self.show(self.next_scene()),
            Action::Next => self.leave_card(Recall::Shown),
            Action::Pass => self.leave_card(Recall::Passed),
            Action::More if self.scene == Scene::Summary => {
                let more = Session::more(&self.knowledge, self.plan, self.extra);
                self.extra = more.unwrap_or(self.extra);
                self.reconsider();
            }
            Action::More => {}
            Action::Plan(plan) => {
                self.plan = plan;
                self.reconsider();
            }
            Action::Follow(reading) => self.follow(*reading),
            Action::Saved(count) => self.saved = count,
        }
    }

    fn play(&mut self, make: impl FnOnce(&mut Asking)) {
        let Some(before) = self
            .open_question()
            .map(|question| question.round().clone())
        else {
            return;
        };
        let Scene::Asking(asking) = &mut self.scene else {
            return;
        };
        make(asking);
        asking.turn += 1;
        let (fact, after) = (asking.question.fact, asking.question.round());
        let cue = match after.outcome() {
            Some(Outcome::Won) => Some(Cue::Hit),
            Some(_) => Some(Cue::Miss),
            None if after.misses() > before.misses() => Some(Cue::Miss),
            None => (*after != before).then_some(Cue::Plain),
        };
        if let Some(recall) = asking.question.recall() {
            let earlier = self.knowledge.standing(fact);
            Rc::make_mut(&mut self.knowledge).record(fact, recall);
            asking.is_feat =
                earlier != Standing::Known && self.knowledge.standing(fact) == Standing::Known;
            self.session = Session::of(&self.knowledge, self.plan, self.extra);
        }
        cue.into_iter().for_each(|cue| self.sound(cue));
    }

    fn leave_card(&mut self, recall: Recall) {
        let Scene::Meeting(country) = self.scene else {
            return;
        };
        for fact in Fact::all_of(country) {
            if self.plan.holds(fact) && self.knowledge.standing(fact) == Standing::Unseen {
                Rc::make_mut(&mut self.knowledge).record(fact, recall);
            }
        }
        self.session = Session::of(&self.knowledge, self.plan, self.extra);
        self.show(self.next_scene());
    }

    fn follow(
        &mut self,
        Reading {
            knowledge,
            plan,
            open_lesson,
            lexicon,
        }: Reading,
    ) {
        if self.unsaved().1.is_empty() {
            (self.saved, self.extra) = (knowledge.today().len(), open_lesson.extra());
            let is_translated = self.lexicon != lexicon;
            (self.knowledge, self.plan, self.lexicon) = (knowledge.into(), plan, lexicon);
            self.reconsider();
            // As on opening the page, the question takes the new language, and any tries their own.
            if is_translated && self.open_question().is_some() {
                self.show(self.next_scene());
            }
            self.resume(&open_lesson);
        }
    }

    /// Restores the tries at this question that were made before a reload, or in another tab.
    fn resume(&mut self, open_lesson: &OpenLesson) {
        if let Scene::Asking(asking) = &mut self.scene {
            let question = &mut asking.question;
            let moves = open_lesson.moves_at(question.fact, self.knowledge.today().len());
            if question.recall().is_none() && moves.len() > question.round().moves().len() {
                question.resume(open_lesson.spelling(), moves);
            }
        }
    }

    /// Picks the scene again. An answer stays up, and so does a question that is still next.
    fn reconsider(&mut self) {
        self.session = Session::of(&self.knowledge, self.plan, self.extra);
        let next = self.next_scene();
        let stays = match (&self.scene, &next) {
            _ if self.shows_an_answer() => true,
            (Scene::Asking(ours), Scene::Asking(next)) => {
                (ours.question.fact, ours.question.form) == (next.question.fact, next.question.form)
            }
            (ours, next) => ours == next,
        };
        if !stays {
            self.show(next);
        }
    }

    fn next_scene(&self) -> Scene {
        match self.session.step {
            Step::Meet(country) => Scene::Meeting(country),
            Step::Ask(fact) => {
                let question = Question::new(fact, &self.knowledge, self.plan, &self.lexicon);
                Scene::Asking(Box::new(Asking::new(question)))
            }
            Step::Done => Scene::Summary,
        }
    }

    fn show(&mut self, scene: Scene) {
        if scene == Scene::Summary && self.shows_an_answer() {
            self.sound(Cue::End(Outcome::Won));
        }
        self.scene = scene;
        self.number += 1;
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
