use std::rc::Rc;

use super::lesson::{Action, Dealing, Lesson, Move, Reading, Scene};
use super::saved::{self, keep_plan};
use super::subject::Subject;
use super::waiting::{waiting, world_today};
use crate::features::sets::Shelved;
use crate::link::Link;
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::{Continent, Lexicon};
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;
use crate::rules::learn::{Fact, Form, Kind, Plan, Question, Recall};
use crate::rules::map::Tap;
use crate::rules::sets::{Activity, Entry, Grade, WordSet};
use crate::store::Store;
use crate::store::in_memory::InMemory;

const TODAY: Day = Day(10);

struct Tab {
    store: Store,
    lesson: Lesson,
}

impl Tab {
    fn open(storage: &InMemory, subject: &Subject, seed: u64) -> Self {
        Self::open_on(storage, subject, seed, TODAY)
    }

    fn open_on(storage: &InMemory, subject: &Subject, seed: u64, day: Day) -> Self {
        let store = Store::open(Box::new(storage.clone()), seed);
        let reading = Reading::of(subject, &store, day, &Lexicon::ENGLISH);
        let lesson = Lesson::open(subject.clone(), reading, seed, None);
        let mut tab = Self { store, lesson };
        tab.send(Action::Wait(0));
        tab
    }

    /// On the world's first question, which is of this kind.
    fn asked(storage: &InMemory, kind: Kind) -> Self {
        let mut tab = Self::open(storage, &Subject::World, 1);
        let plan = Plan {
            kinds: [false; 3],
            ..Plan::default()
        };
        tab.choose(plan.with(kind, true));
        (0..3).for_each(|_| tab.send(Action::Next));
        tab
    }

    fn choose(&mut self, plan: Plan) {
        keep_plan(&mut self.store, plan);
        self.send(Action::Plan(plan));
    }

    fn send(&mut self, action: Action) {
        self.lesson.apply(action);
        if let Some(changes) = self.lesson.changes() {
            changes.keep(&mut self.store, 0);
            self.lesson.apply(Action::Saved(self.lesson.unsaved.len()));
        }
    }

    fn play(&mut self, made: Move) {
        self.send(Action::Move(made));
    }

    fn say(&mut self, typed: &str) {
        self.play(Move::Submit(typed.into()));
    }

    /// Plays to the summary. It misspells the words that `misses`, and gives up on such countries.
    fn finish(&mut self, misses: impl Fn(&str) -> bool) {
        while self.lesson.scene != Scene::Summary {
            if let Scene::Asking(question) = self.lesson.scene.clone() {
                match (misses(question.answer()), question.fact) {
                    (true, Fact::Word(_)) => self.say(&format!("{}x", question.answer())),
                    (true, _) => self.play(Move::DontKnow),
                    (false, _) => self.say(question.answer()),
                }
                if self.lesson.attempt.round.is_test {
                    continue;
                }
                self.say(question.answer());
            }
            self.send(Action::Next);
        }
    }

    fn follow(&mut self, day: Day) {
        self.store.catch_up();
        let reading = Reading::of(&self.lesson.subject, &self.store, day, &Lexicon::ENGLISH);
        self.send(Action::Follow(reading.into()));
    }

    fn question(&self) -> &Question {
        match &self.lesson.scene {
            Scene::Asking(question) => question,
            other => panic!("no question: {other:?}"),
        }
    }

    fn recalls(&self) -> Vec<Recall> {
        saved::answers(&self.store)
            .iter()
            .map(|answer| answer.recall)
            .collect()
    }
}

fn animals(activity: Activity) -> (Link, Subject) {
    let entries = [("cat", "purrs"), ("dog", "barks"), ("owl", "hoots")];
    let set = WordSet {
        activity,
        ..WordSet::new(
            "Animals",
            Alphabet::ENGLISH,
            entries.map(|(word, clue)| Entry::new(word, clue)).into(),
        )
    };
    let link = Link::new(set.clone());
    let subject = Subject::of_set(link.clone().into(), Rc::new(set), None, false);
    (link, subject)
}

fn quiz() -> Subject {
    Subject::quiz("south-america/capital").unwrap()
}

#[test]
fn a_question_cannot_be_skipped_and_its_answer_counts_once() {
    let mut tab = Tab::asked(&InMemory::default(), Kind::Flag);
    let (fact, answer) = (tab.question().fact, tab.question().answer().to_owned());
    tab.send(Action::Next);
    tab.send(Action::Pass(fact, true));
    tab.send(Action::Deal(Dealing::More));
    tab.play(Move::DontKnow);
    tab.play(Move::DontKnow);
    tab.say(&answer);
    assert_eq!(
        tab.recalls(),
        [Recall::Shown, Recall::Shown, Recall::Shown, Recall::Missed]
    );
    assert_eq!(tab.question().fact, fact);
}

#[test]
fn a_reload_keeps_the_question_and_does_not_take_a_hint_back() {
    let storage = InMemory::default();
    let mut tab = Tab::asked(&storage, Kind::Capital);
    tab.play(Move::Hint);
    let mut again = Tab::open(&storage, &Subject::World, 2);
    again.say(tab.question().answer());
    assert_eq!(again.recalls().last(), Some(&Recall::Helped));
}

#[test]
fn a_tap_on_the_sea_costs_nothing() {
    let mut tab = Tab::asked(&InMemory::default(), Kind::Place);
    tab.play(Move::Tap(Tap::Sea));
    tab.play(Move::Tap(Tap::On(
        tab.question().fact.country().unwrap(),
        None,
    )));
    assert_eq!(tab.recalls().last(), Some(&Recall::Right));
}

#[test]
fn a_tab_that_follows_another_has_nothing_to_save_until_its_own_move() {
    let storage = InMemory::default();
    let mut playing = Tab::asked(&storage, Kind::Capital);
    let mut watching = Tab::open(&storage, &Subject::World, 2);
    playing.send(Action::Move(Move::DontKnow));
    watching.follow(TODAY);
    assert!(watching.lesson.changes().is_none());
    watching.lesson.apply(Action::Move(Move::Hint));
    assert!(watching.lesson.changes().is_some());
}

#[test]
fn a_question_that_another_tab_answers_gives_way_and_an_answer_stays() {
    let storage = InMemory::default();
    let mut one = Tab::asked(&storage, Kind::Flag);
    let mut other = Tab::open(&storage, &Subject::World, 2);
    let fact = one.question().fact;
    one.play(Move::DontKnow);
    other.follow(TODAY);
    one.follow(TODAY);
    assert_eq!(one.question().fact, fact);
    assert_ne!(other.question().fact, fact);
}

#[test]
fn a_change_of_plan_takes_effect_at_once() {
    let mut tab = Tab::asked(&InMemory::default(), Kind::Place);
    let country = tab.question().fact.country().unwrap();
    tab.choose(Plan {
        is_in_words: true,
        ..tab.lesson.plan
    });
    assert_eq!(tab.question().form, Form::Marked(country));
    tab.choose(Plan {
        continent: Some(Continent::Oceania),
        ..tab.lesson.plan
    });
    assert!(matches!(tab.lesson.scene, Scene::Meeting(it) if it.name() == "Australia"));
    tab.choose(tab.lesson.plan.with(Kind::Place, false));
    assert_eq!(tab.lesson.scene, Scene::Summary);
    tab.choose(tab.lesson.plan.with(Kind::Flag, true));
    assert!(matches!(tab.lesson.scene, Scene::Meeting(_)));
}

#[test]
fn a_finished_lesson_stays_so_until_more_is_asked_for_or_the_next_day() {
    let storage = InMemory::default();
    let mut tab = Tab::open(&storage, &Subject::World, 1);
    tab.finish(|_| true);
    let mut again = Tab::open(&storage, &Subject::World, 2);
    assert_eq!(
        (&again.lesson.scene, again.lesson.attempt.round.asked()),
        (&Scene::Summary, 27)
    );
    again.send(Action::Deal(Dealing::Anyway));
    assert_eq!(again.lesson.attempt.round.facts.len(), 9);
    tab.follow(Day(11));
    assert_eq!(
        (
            tab.lesson.attempt.round.day,
            tab.lesson.attempt.round.facts.len()
        ),
        (Day(11), 9)
    );
}

#[test]
fn i_know_it_is_for_one_fact_and_can_be_undone_on_the_card_or_the_summary() {
    let mut tab = Tab::open(&InMemory::default(), &Subject::to_learn("pe").unwrap(), 1);
    let [place, flag, capital] = tab.lesson.deck.facts().try_into().unwrap();
    for (fact, is_known) in [(place, true), (flag, true), (place, false)] {
        tab.send(Action::Pass(fact, is_known));
    }
    tab.finish(|_| false);
    let standings =
        |tab: &Tab| [place, flag, capital].map(|it| world_today(&tab.store, TODAY).0.standing(it));
    assert_eq!(
        standings(&tab),
        [Standing::Seen, Standing::Known, Standing::Seen]
    );
    assert_eq!(tab.lesson.attempt.round.asked(), 2);
    tab.send(Action::Pass(flag, false));
    assert_eq!(
        (tab.question().fact, standings(&tab)[1]),
        (flag, Standing::Unseen)
    );
}

#[test]
fn a_test_gives_no_hint_and_no_mark_and_resumes_with_its_time() {
    let storage = InMemory::default();
    let mut tab = Tab::open(&storage, &quiz(), 1);
    assert_eq!(Tab::open(&storage, &quiz(), 2).question(), tab.question());
    tab.play(Move::Hint);
    assert_eq!(tab.question().typed, "");
    tab.send(Action::Wait(4_000));
    tab.say("Sydney");
    assert_eq!(tab.question().marking(), None);

    let mut later = Tab::open_on(&storage, &quiz(), 3, Day(12));
    assert_eq!(later.question(), tab.question());
    later.send(Action::Wait(500));
    later.finish(|_| false);
    later.follow(Day(12));
    let [line] = &saved::scores(&later.store)[..] else {
        panic!("not one score")
    };
    assert_eq!(
        (line.score.right, line.score.count, line.score.time),
        (11, 12, 4_500)
    );
    assert_eq!(
        Tab::open(&storage, &quiz(), 4).lesson.attempt.round.asked(),
        0
    );
}

#[test]
fn what_a_first_test_shows_to_be_known_is_not_taught_and_its_misses_wait_their_turn() {
    let storage = InMemory::default();
    let mut test = Tab::open(&storage, &quiz(), 1);
    test.finish(|capital| capital == "Lima");
    let mut lesson = Tab::open_on(&storage, &Subject::World, 2, Day(11));
    lesson.choose(Plan {
        continent: Some(Continent::SouthAmerica),
        kinds: [false, false, true],
        is_in_words: false,
    });
    assert!(matches!(lesson.lesson.scene, Scene::Meeting(it) if it.name() == "Peru"));
    assert_eq!(lesson.lesson.attempt.round.facts.len(), 1);

    test.send(Action::Deal(Dealing::Misses));
    assert_eq!(test.lesson.scene, lesson.lesson.scene);
}

#[test]
fn what_a_test_has_shown_as_a_miss_is_not_known_by_taking_it_again_or_by_saying_so() {
    let storage = InMemory::default();
    let mut tab = Tab::open(&storage, &quiz(), 1);
    tab.finish(|_| true);
    tab.send(Action::Deal(Dealing::Misses));
    let missed = tab.lesson.attempt.round.facts[0];
    tab.send(Action::Pass(missed, true));
    let mut again = Tab::open(&storage, &quiz(), 2);
    again.send(Action::StartAgain);
    again.finish(|_| false);
    assert_eq!(
        again.recalls(),
        [[Recall::Failed; 12], [Recall::Right; 12]].concat()
    );
    assert_eq!(again.lesson.knowledge.standing(missed), Standing::Seen);
}

#[test]
fn starting_a_test_of_countries_again_can_be_undone() {
    let mut tab = Tab::open(&InMemory::default(), &quiz(), 1);
    tab.say("Sydney");
    let begun = tab.lesson.attempt.clone();
    tab.send(Action::StartAgain);
    tab.send(Action::UndoStart);
    assert_eq!(tab.lesson.attempt, begun);
}

#[test]
fn a_sets_test_stays_until_it_is_started_again_and_that_can_be_undone() {
    let (storage, (_, subject)) = (InMemory::default(), animals(Activity::Test));
    Tab::open(&storage, &subject, 1).finish(|word| word == "dog");
    let mut tab = Tab::open_on(&storage, &subject, 2, Day(20));
    let finished = tab.lesson.attempt.clone();
    let (grades, typed) = finished.grades(tab.lesson.deck.set().unwrap());
    assert_eq!(
        (grades, typed.concat()),
        (
            vec![Grade::Found(0), Grade::Missed, Grade::Found(0)],
            "dogx".into()
        )
    );
    tab.send(Action::StartAgain);
    tab.send(Action::StartAgain);
    assert_ne!(tab.lesson.attempt.seed, finished.seed);
    tab.send(Action::UndoStart);
    assert_eq!(Tab::open(&storage, &subject, 3).lesson.attempt, finished);
}

#[test]
fn the_next_pupil_practises_every_word_although_none_is_due() {
    let (storage, (_, subject)) = (InMemory::default(), animals(Activity::Practise));
    Tab::open(&storage, &subject, 1).finish(|word| word == "dog");
    let mut next = Tab::open(&storage, &subject, 2);
    next.send(Action::StartAgain);
    next.finish(|_| false);
    assert_eq!(next.lesson.attempt.score().right, 3);
}

#[test]
fn practice_of_a_set_reaches_every_word_whatever_the_schedule_has_met() {
    let (storage, (_, practice)) = (InMemory::default(), animals(Activity::Practise));
    Tab::open(&storage, &animals(Activity::Test).1, 1).finish(|word| word == "dog");
    let mut tab = Tab::open(&storage, &practice, 2);
    tab.finish(|_| false);
    assert_eq!(tab.lesson.attempt.score().count, 1);
    tab.send(Action::Deal(Dealing::More));
    tab.finish(|_| false);
    assert_eq!(tab.lesson.attempt.score().count, 3);
    assert_eq!(tab.lesson.facts_for(Dealing::More), []);

    let all_known = InMemory::default();
    Tab::open(&all_known, &animals(Activity::Test).1, 1).finish(|_| false);
    let tab = Tab::open(&all_known, &practice, 2);
    assert_eq!(tab.lesson.attempt.round.facts.len(), 3);
}

#[test]
fn a_word_that_needed_a_hint_is_not_right_first_time_for_the_teacher_either() {
    let mut tab = Tab::open(&InMemory::default(), &animals(Activity::Practise).1, 1);
    tab.play(Move::Hint);
    tab.finish(|_| false);
    let pupil = tab.lesson.results().unwrap().pupil;
    assert_eq!(
        (tab.lesson.attempt.score().right, pupil.found_at_first()),
        (2, 2)
    );
}

#[test]
fn a_trial_saves_nothing() {
    let (storage, (link, _)) = (InMemory::default(), animals(Activity::Test));
    let set = Rc::new(link.word_set().unwrap().clone());
    Tab::open(&storage, &Subject::of_set(link.into(), set, None, true), 1).finish(|_| false);
    assert_eq!(storage.size(), 0);
}

#[test]
fn what_is_due_is_counted_once_from_the_decks_that_are_begun_and_on_the_shelf() {
    let (storage, (practice, subject)) = (InMemory::default(), animals(Activity::Practise));
    let mut tab = Tab::open(&storage, &subject, 1);
    tab.finish(|word| word != "cat");
    let due = |store: &Store| {
        let decks = waiting(store, &world_today(store, Day(11)).0);
        Vec::from_iter(decks.iter().map(|deck| deck.facts.len()))
    };
    assert_eq!(due(&tab.store), [0; 0]);
    for link in [practice, animals(Activity::Test).0] {
        Shelved::add(&mut tab.store, &link, 0);
    }
    assert_eq!(due(&tab.store), [2]);
    let mut world = Tab::open(&storage, &Subject::World, 2);
    world.finish(|_| false);
    assert_eq!(due(&world.store), [9, 2]);
}
