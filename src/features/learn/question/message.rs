//! Which sentences say what to do with a question, and what came of it.

use yew::AttrValue;

use crate::browser::intl::Joint;
use crate::features::learn::lesson::Lesson;
use crate::rules::countries::{Country, Wording};
use crate::rules::learn::{Doubt, Fact, Form, Heard, Kind, Marking, Question, Twins, Verdict};
use crate::widgets::words::Words;
use crate::widgets::{Message, Tone};

/// `is_shown` is true while a word is there to be looked at, before it is covered.
pub fn message(question: &Question, lesson: &Lesson, is_shown: bool, words: &Words) -> Message {
    let plain = |text| Message::new(Tone::Plain, text);
    match (&question.doubt, question.marking()) {
        (Some(doubt), _) => Message::new(Tone::Slip, doubted(doubt, words)),
        (None, Some(marking)) => {
            let verdict = match question.fact {
                Fact::Country(country, kind) => named(question, country, kind, marking, words),
                Fact::Word(_) => spelt(question, marking, words),
            };
            afterword(question, marking, lesson, words)
                .into_iter()
                .fold(verdict, Message::and)
        }
        _ if matches!(question.form, Form::Tap(_)) => plain(words.learn_how_to_tap()),
        _ if is_shown => plain(words.learn_how_to_cover()),
        _ if lesson.attempt.round.is_test => plain(words.learn_how_to_test()),
        _ if question.hints > 0 => {
            plain(words.learn_hinted()).and_spoken(spelt_out(&question.typed))
        }
        _ => plain(words.learn_how_to_type()),
    }
}

fn doubted(doubt: &Doubt, words: &Words) -> AttrValue {
    match doubt {
        Doubt::Empty => words.learn_empty(),
        Doubt::NoLetters => words.learn_no_letters(),
        Doubt::NoSuchCountry => words.learn_no_such_country(),
        Doubt::TwoCountries => words.learn_two_countries(),
        Doubt::DidYouMean(names) => words.learn_did_you_mean(&words.list(names, Joint::Or)),
        Doubt::NotCopied => words.learn_not_copied(),
        &Doubt::Astray { is_on_land } => words.learn_astray(is_on_land),
    }
}

fn spelt(question: &Question, marking: &Marking, words: &Words) -> Message {
    let (tone, fault) = match (marking.verdict, &marking.heard) {
        (Verdict::Right, Heard::Respelt(word)) => {
            return Message::new(Tone::Good, words.learn_slip(word));
        }
        (Verdict::Right, Heard::Also(word)) => {
            let ours = question.entry().map_or("", |entry| &entry.word);
            return Message::new(Tone::Good, words.learn_also_right(word))
                .and(words.learn_our_word(ours));
        }
        (Verdict::Right, _) => {
            let yes = Message::new(Tone::Good, words.learn_right(question.hints == 0));
            return yes.and(words.learn_word_is(question.answer()));
        }
        _ if question.is_done() => {
            return Message::new(Tone::Good, words.learn_copied(question.answer()));
        }
        (Verdict::Accent, _) => (Tone::Slip, Some(words.learn_accent())),
        (Verdict::Typo, _) => (Tone::Slip, Some(words.learn_typo())),
        (Verdict::Wrong, _) if question.has_typed_miss() => {
            (Tone::Bad, Some(words.learn_wrong_word()))
        }
        (Verdict::Wrong, _) => (Tone::Plain, None),
    };
    let message = match fault {
        Some(fault) => Message::new(tone, fault).and(words.learn_copy()),
        None => Message::new(tone, words.learn_copy()),
    };
    message
        .and_spoken(words.learn_word_is(question.answer()))
        .and_spoken(spelt_out(question.answer()))
}

/// The letters of a text, for a screen reader to say one by one.
fn spelt_out(text: &str) -> AttrValue {
    Vec::from_iter(text.chars().map(String::from))
        .join(", ")
        .into()
}

fn named(
    question: &Question,
    country: Country,
    kind: Kind,
    marking: &Marking,
    words: &Words,
) -> Message {
    let (name, is_right) = (
        words.country_with_article(country),
        marking.verdict == Verdict::Right,
    );
    // "Washington, D.C." ends its own sentence.
    let capital = words.country(country, Wording::Capital);
    let capital = capital.trim_end_matches('.');
    let truth = match question.form {
        Form::Tap(_) if !is_right => words.learn_shown_on_map(&name),
        Form::Capital(_) => words.learn_capital_is(capital),
        Form::MarkedCapital(_) => words.learn_marked_capital_is(&name, capital),
        _ => words.learn_it_is(&name),
    };
    let first = match &marking.heard {
        Heard::Respelt(spelling) => Some(words.learn_slip(spelling)),
        Heard::Also(seat) => Some(words.learn_also_right(seat)),
        &Heard::Country(other) => {
            let other = words.country_with_article(other);
            Some(match question.form {
                _ if is_right => words.learn_also_right(&other),
                Form::Tap(_) => words.learn_tapped_other(&other),
                _ if kind == Kind::Capital => words.learn_other_capital(&other),
                _ => words.learn_named_other(&other),
            })
        }
        Heard::Plainly if is_right => Some(words.learn_right(question.hints == 0)),
        Heard::Plainly => question.has_typed_miss().then(|| words.learn_not_that()),
    };
    let verdict = match first {
        Some(first) => {
            Message::new(if is_right { Tone::Good } else { Tone::Bad }, first).and(truth)
        }
        None => Message::new(Tone::Plain, truth),
    };
    note(country, kind, words)
        .into_iter()
        .fold(verdict, Message::and)
}

/// An extra sentence about a flag that looks like another, or a country with several capitals.
fn note(country: Country, kind: Kind, words: &Words) -> Option<AttrValue> {
    let note = words.country(country, Wording::CapitalNote);
    match kind {
        Kind::Flag => Twins::of(country).map(|(twins, _)| words.learn_twins(twins)),
        Kind::Capital if !note.is_empty() => Some(words.capital_note(&note)),
        Kind::Capital | Kind::Place => None,
    }
}

/// What the answer means for later.
fn afterword(
    question: &Question,
    marking: &Marking,
    lesson: &Lesson,
    words: &Words,
) -> Option<AttrValue> {
    match marking.verdict {
        _ if !question.is_done() => None,
        Verdict::Right if question.hints > 0 => Some(words.learn_how_to_know()),
        Verdict::Right => lesson
            .is_feat
            .then(|| words.learn_now_known(!lesson.subject.is_set())),
        _ => Some(words.learn_comes_back(lesson.attempt.round.queue().contains(&question.fact))),
    }
}
