mod clocks;
mod learner;
mod memory;
mod merging;
mod naming;
mod rounds;
mod spelling;

use std::rc::Rc;

use super::*;
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::{Country, Lexicon};
use crate::rules::daily::Day;
use crate::rules::hangman::Standing;
use crate::rules::rng::Rng;
use crate::rules::sets::{Entry, WordSet};

const ENGLISH: &Lexicon = &Lexicon::ENGLISH;

fn country(name: &str) -> Country {
    Country::from_name(name).unwrap()
}

fn fact(name: &str, kind: Kind) -> Fact {
    Fact::Country(country(name), kind)
}

fn world() -> Deck {
    Plan::default().deck()
}

/// Each entry is a word, or "word=clue".
fn set(language: &str, entries: &[&str]) -> WordSet {
    let entry = |text: &&str| {
        let (word, clue) = text.split_once('=').unwrap_or((text, ""));
        Entry::new(word, clue)
    };
    WordSet::new(
        "",
        Alphabet::of(language).unwrap(),
        entries.iter().map(entry).collect(),
    )
}

fn answer(day: i32, fact: Fact, recall: Recall) -> Answer {
    let day = Day(day);
    Answer { day, fact, recall }
}

fn reply(fact: Fact, recall: Recall) -> Reply {
    Reply {
        fact,
        recall,
        hints: u8::from(recall == Recall::Helped),
        typed: String::new(),
    }
}

/// Any of the three things that can come of a question.
fn any_recall(rng: &mut Rng) -> Recall {
    let recalls = [Recall::Missed, Recall::Helped, Recall::Right, Recall::Right];
    rng.pick(&recalls).unwrap()
}

/// Plays the world's lesson while the clock says this day, and adds its answers in order of date.
fn study(answers: &mut Vec<Answer>, day: i32, recall: impl FnMut(Fact) -> Recall) {
    let mut knowledge = Knowledge::of(answers, Day(day));
    answers.extend(play_day(&world(), &mut knowledge, recall).1);
    answers.sort_by_key(|answer| answer.day);
}

/// Plays rounds until the deck has nothing left today. Returns them, and their answers.
fn play_day(
    deck: &Deck,
    knowledge: &mut Knowledge,
    mut recall: impl FnMut(Fact) -> Recall,
) -> (Vec<Round>, Vec<Answer>) {
    let (mut rounds, mut answers) = (Vec::new(), Vec::new());
    while let facts @ [_, ..] = &Today::of(deck, knowledge).next_round()[..] {
        assert!(rounds.len() < 100, "the day has no end");
        let mut round = Round::practice(facts, knowledge, &mut Rng::new(1));
        answers.extend(play(&mut round, knowledge, &mut recall));
        rounds.push(round);
    }
    (rounds, answers)
}

fn play(
    round: &mut Round,
    knowledge: &mut Knowledge,
    mut recall: impl FnMut(Fact) -> Recall,
) -> Vec<Answer> {
    let mut answers = Vec::new();
    loop {
        match round.step() {
            Step::Meet(country) => {
                for &fact in round
                    .facts
                    .iter()
                    .filter(|it| it.country() == Some(country))
                {
                    if !knowledge.has_seen(fact) {
                        answers.push(knowledge.record(fact, Recall::Shown));
                    }
                }
                round.cards_shown += 1;
            }
            Step::Ask(fact) => {
                let recall = recall(fact);
                round.replies.push(reply(fact, recall));
                answers.push(knowledge.record(fact, recall));
            }
            Step::Done => return answers,
        }
    }
}

/// A question on the deck's first word.
fn word_question(set: WordSet) -> Question {
    let deck = Rc::new(Deck::of_set(set.into()));
    let fact = deck.facts()[0];
    let form = Form::of(fact, &deck, &Knowledge::of(&[], Day(1)), true);
    Question::new(fact, form, deck, Lexicon::ENGLISH)
}
