mod clocks;
mod learner;
mod memory;
mod merging;
mod questions;
mod session;

use super::*;
use crate::rules::countries::Country;
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;
use crate::rules::rng::Rng;

fn fact(name: &str, kind: Kind) -> Fact {
    let country = Country::from_name(name).unwrap();
    Fact { country, kind }
}

fn answer(day: i32, fact: Fact, recall: Recall) -> Answer {
    let day = Day(day);
    Answer { day, fact, recall }
}

/// Any of the three things that can come of a question.
fn any_recall(rng: &mut Rng) -> Recall {
    let recalls = [Recall::Missed, Recall::Spelt, Recall::Said, Recall::Said];
    rng.pick(&recalls).unwrap()
}

/// Plays a lesson while the clock says this day, and adds its answers to the others, in order of date.
fn study(answers: &mut Vec<Answer>, day: i32, extra: usize, recall: impl FnMut(Fact) -> Recall) {
    let mut knowledge = Knowledge::of(answers, Day(day));
    let before = knowledge.today().len();
    play(&mut knowledge, Plan::default(), extra, recall);
    answers.extend(&knowledge.today()[before..]);
    answers.sort_by_key(|answer| answer.day);
}

/// Plays a day's lesson to its end.
fn play(
    knowledge: &mut Knowledge,
    plan: Plan,
    extra: usize,
    mut recall: impl FnMut(Fact) -> Recall,
) {
    for _ in 0..1000 {
        match Session::of(knowledge, plan, extra).step {
            Step::Meet(country) => leave_card(knowledge, plan, country, Recall::Shown),
            Step::Ask(fact) => knowledge.record(fact, recall(fact)),
            Step::Done => return,
        }
    }
    panic!("the lesson has no end");
}

fn leave_card(knowledge: &mut Knowledge, plan: Plan, country: Country, recall: Recall) {
    for fact in Fact::all_of(country) {
        if plan.holds(fact) && knowledge.standing(fact) == Standing::Unseen {
            knowledge.record(fact, recall);
        }
    }
}

/// Today's questions, in order.
fn asked(knowledge: &Knowledge) -> Vec<Answer> {
    let today = knowledge.today().iter().copied();
    today.filter(|answer| answer.recall.was_asked()).collect()
}
