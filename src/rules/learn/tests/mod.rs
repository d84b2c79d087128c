mod learner;
mod memory;
mod questions;
mod session;

use super::*;
use crate::rules::countries::Country;
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;

fn fact(name: &str, kind: Kind) -> Fact {
    let country = Country::from_name(name).unwrap();
    Fact { country, kind }
}

fn answer(day: i32, fact: Fact, recall: Recall) -> Answer {
    let day = Day(day);
    Answer { day, fact, recall }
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
