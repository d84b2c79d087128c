//! Which sentences ask a question, and say what came of it.

use yew::AttrValue;

use super::asking::{Asking, Try};
use super::lesson::Lesson;
use crate::games::hangman::tried;
use crate::rules::countries::Wording;
use crate::rules::hangman::Standing;
use crate::rules::learn::{Fact, Form, Heard, Kind, Plan, Question, Recall, Twins};
use crate::widgets::words::Words;
use crate::widgets::{Message, Tone};

pub fn prompt(question: &Question, plan: Plan, words: &Words) -> AttrValue {
    let name = words.country_with_article(question.fact.country);
    match question.form {
        Form::Tap => words.ask_where(&name),
        Form::Marked => words.ask_which_country(plan.is_in_words),
        Form::Flag => words.ask_whose_flag(),
        Form::Capital => words.ask_capital(&name),
        Form::MarkedCapital => words.ask_marked_capital(plan.is_in_words),
    }
}

pub fn message(asking: &Asking, lesson: &Lesson, words: &Words) -> Message {
    let question = &asking.question;
    match (question.recall(), &asking.last) {
        (Some(recall), _) => {
            let is_known = lesson.knowledge.standing(question.fact) == Standing::Known;
            let afterword = match recall {
                Recall::Missed => {
                    Some(words.learn_comes_back(lesson.session.returning.contains(&question.fact)))
                }
                Recall::Spelt if !is_known => Some(words.learn_how_to_know()),
                _ => asking.is_feat.then(|| words.learn_now_known()),
            };
            let sentences = notes(question.fact, words).into_iter().chain(afterword);
            sentences.fold(verdict(question, recall, words), Message::and)
        }
        (None, Some(Try::Board(last))) => tried(last, question.round(), false, words),
        (None, Some(Try::Astray { is_on_land })) => {
            Message::new(Tone::Slip, words.learn_astray(*is_on_land))
        }
        (None, None) if question.form == Form::Tap => {
            Message::new(Tone::Plain, words.learn_how_to_tap())
        }
        (None, None) => Message::new(Tone::Plain, words.learn_how_to_name()),
    }
}

fn verdict(question: &Question, recall: Recall, words: &Words) -> Message {
    let (country, name) = (
        question.fact.country,
        words.country_with_article(question.fact.country),
    );
    // "Washington, D.C." ends its own sentence.
    let capital = words.country(country, Wording::Capital);
    let capital = capital.trim_end_matches('.');
    let truth = match question.form {
        Form::Tap if recall == Recall::Missed => words.learn_shown_on_map(&name),
        Form::Tap | Form::Marked | Form::Flag => words.learn_it_is(&name),
        Form::Capital => words.learn_capital_is(capital),
        Form::MarkedCapital => words.learn_marked_capital_is(&name, capital),
    };
    let (tone, first) = match (recall, question.heard(), question.mistaken_for()) {
        (Recall::Missed, _, Some(other)) => (
            Tone::Bad,
            words.learn_tapped_other(&words.country_with_article(other)),
        ),
        (Recall::Missed, ..) => return Message::new(Tone::Plain, truth),
        (_, Some(Heard::Slip(spelling)), _) => (Tone::Good, words.learn_slip(spelling)),
        (_, Some(Heard::OtherSeat(seat)), _) => (Tone::Good, words.learn_also_right(seat)),
        (_, Some(Heard::Twin(twin)), _) => (
            Tone::Good,
            words.learn_also_right(&words.country_with_article(*twin)),
        ),
        _ => (Tone::Good, words.learn_right(recall == Recall::Said)),
    };
    Message::new(tone, first).and(truth)
}

/// An extra sentence about a flag that looks like another, or a country with several capitals.
fn notes(Fact { country, kind }: Fact, words: &Words) -> Option<AttrValue> {
    let note = words.country(country, Wording::CapitalNote);
    match kind {
        Kind::Flag => Twins::of(country).map(|(twins, _)| words.learn_twins(twins)),
        Kind::Capital if !note.is_empty() => Some(words.capital_note(&note)),
        Kind::Capital | Kind::Place => None,
    }
}
