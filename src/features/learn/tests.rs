use super::asking::Asking;
use super::lesson::{Action, Lesson, Reading, Scene};
use super::saved::{self, keep_plan};
use crate::rules::countries::Lexicon;
use crate::rules::daily::Day;
use crate::rules::learn::{Form, Kind, Plan, Recall};
use crate::rules::map::Tap;
use crate::store::Store;
use crate::store::in_memory::InMemory;

const TODAY: Day = Day(10);

struct Tab {
    store: Store,
    lesson: Lesson,
}

impl Tab {
    fn open(storage: &InMemory, seed: u64) -> Self {
        let store = Store::open(Box::new(storage.clone()), seed);
        let lesson = Lesson::open(Reading::of(&store, TODAY, &Lexicon::ENGLISH));
        Self { store, lesson }
    }

    /// On its first question, which is of this kind.
    fn asked(storage: &InMemory, kind: Kind) -> Self {
        let mut tab = Self::open(storage, 1);
        let plan = Plan {
            kinds: [false; 3],
            ..Plan::default()
        }
        .with(kind, true);
        keep_plan(&mut tab.store, plan);
        tab.send(Action::Plan(plan));
        (0..3).for_each(|_| tab.send(Action::Next));
        tab
    }

    fn send(&mut self, action: Action) {
        self.lesson.apply(action);
        let (place, answers) = self.lesson.unsaved();
        saved::keep_answers(&mut self.store, place, answers, 0);
        self.store.put("", &self.lesson.open_lesson(), 0);
        self.lesson.apply(Action::Saved(place + answers.len()));
    }

    fn follow(&mut self, day: Day) {
        self.store.catch_up();
        self.send(Action::Follow(
            Reading::of(&self.store, day, &Lexicon::ENGLISH).into(),
        ));
    }

    fn asking(&self) -> &Asking {
        match &self.lesson.scene {
            Scene::Asking(asking) => asking,
            other => panic!("no question: {other:?}"),
        }
    }
}

#[test]
fn a_question_cannot_be_skipped_and_its_answer_counts_once() {
    let mut tab = Tab::asked(&InMemory::default(), Kind::Flag);
    let fact = tab.asking().question.fact;
    tab.send(Action::Next);
    tab.send(Action::Pass);
    tab.send(Action::More);
    tab.send(Action::DontKnow);
    tab.send(Action::DontKnow);
    tab.send(Action::Say(fact.country.name().into()));
    let recalls: Vec<_> = saved::answers(&tab.store)
        .iter()
        .map(|answer| answer.recall)
        .collect();
    assert_eq!(
        recalls,
        [Recall::Shown, Recall::Shown, Recall::Shown, Recall::Missed]
    );
    assert_eq!((tab.asking().question.fact, tab.lesson.extra), (fact, 0));
}

#[test]
fn a_reload_keeps_the_letters_that_were_tried() {
    let storage = InMemory::default();
    let mut tab = Tab::asked(&storage, Kind::Capital);
    tab.send(Action::Letter('q'));
    tab.send(Action::Say("Paris".into()));
    assert_eq!(
        Tab::open(&storage, 2).asking().question,
        tab.asking().question
    );
}

#[test]
fn a_name_that_was_not_understood_stays_to_be_mended() {
    let mut tab = Tab::asked(&InMemory::default(), Kind::Flag);
    tab.send(Action::Say("Narnia".into()));
    assert_eq!(tab.asking().typed, "Narnia");
    tab.send(Action::Say("Tuvalu".into()));
    assert_eq!(tab.asking().typed, "");
}

#[test]
fn a_tap_on_the_sea_costs_nothing() {
    let mut tab = Tab::asked(&InMemory::default(), Kind::Place);
    tab.send(Action::Tap(Tap::Sea));
    tab.send(Action::Tap(Tap::On(
        tab.asking().question.fact.country,
        None,
    )));
    assert_eq!(tab.asking().question.recall(), Some(Recall::Said));
}

#[test]
fn a_question_that_another_tab_answers_gives_way_and_an_answer_stays() {
    let storage = InMemory::default();
    let mut one = Tab::asked(&storage, Kind::Flag);
    let mut other = Tab::open(&storage, 2);
    let fact = one.asking().question.fact;
    one.send(Action::DontKnow);
    other.follow(TODAY);
    one.follow(TODAY);
    assert_eq!(one.asking().question.fact, fact);
    assert_ne!(other.asking().question.fact, fact);
}

#[test]
fn asking_for_words_changes_the_open_question() {
    let mut tab = Tab::asked(&InMemory::default(), Kind::Place);
    tab.send(Action::Plan(Plan {
        is_in_words: true,
        ..tab.lesson.plan
    }));
    assert_eq!(tab.asking().question.form, Form::Marked);
}

#[test]
fn a_finished_lesson_stays_so_until_more_is_asked_for_or_the_next_day() {
    let storage = InMemory::default();
    let mut tab = Tab::open(&storage, 1);
    while tab.lesson.scene != Scene::Summary {
        tab.send(Action::DontKnow);
        tab.send(Action::Next);
    }
    let mut again = Tab::open(&storage, 2);
    assert_eq!(again.lesson.scene, Scene::Summary);
    again.send(Action::More);
    assert!(matches!(
        Tab::open(&storage, 3).lesson.scene,
        Scene::Meeting(_)
    ));
    tab.follow(Day(11));
    assert_eq!((tab.lesson.session.old, tab.lesson.session.new), (9, 9));
}
