//! What keeps a draft from becoming a link, and what its author should check, in words.

use yew::AttrValue;

use crate::browser::intl::{Joint, Named};
use crate::link::{Link, LinkError};
use crate::rules::alphabet::{Alphabet, Script};
use crate::rules::list::{List, Notice, Problem, Reading};
use crate::rules::sets::{Fault, MAX_CLUE, MAX_TITLE, MAX_WORD};
use crate::widgets::words::Words;

const MOST_EXAMPLES: usize = 3;

/// `link` is a Parlour link that was pasted into the list, if there is one.
pub fn problems(
    reading: &Reading,
    link: Option<&Result<Link, LinkError>>,
    words: &Words,
) -> Vec<AttrValue> {
    let in_list = reading.problems.iter();
    let mut problems = match link {
        Some(Err(error)) => vec![words.bad_link(*error)],
        Some(Ok(link)) if link.word_set().is_some() => vec![words.link_among_words()],
        Some(Ok(_)) => vec![words.link_is_challenge()],
        None => in_list
            .map(|problem| in_words(problem, reading.set.alphabet, words))
            .collect(),
    };
    if reading.is_title_too_long() {
        problems.insert(0, words.title_too_long(MAX_TITLE));
    }
    problems
}

fn in_words(problem: &Problem, alphabet: Alphabet, words: &Words) -> AttrValue {
    let &Problem {
        line,
        ref text,
        fault,
    } = problem;
    match fault {
        Fault::TextTooBig => words.list_too_big(),
        Fault::Script(Script::OTHER) => words.list_unknown_script(line, text),
        Fault::Script(Script(code)) => {
            words.list_script(line, text, &words.name(Named::Script, code))
        }
        Fault::Letter(letter) => {
            let language = words.name(Named::Language, alphabet.language());
            words.list_foreign_letter(line, text, &letter.to_string(), &language)
        }
        Fault::Symbol(symbol) => words.list_symbol(line, text, &symbol.to_string()),
        Fault::NoLetter => words.list_no_letter(line, text),
        Fault::WordTooLong => words.list_word_too_long(line, text, MAX_WORD),
        Fault::ClueTooLong => words.list_clue_too_long(line, text, MAX_CLUE),
    }
}

pub fn notices(list: &List, words: &Words) -> Vec<AttrValue> {
    let examples = |all: &[String]| words.list(&all[..all.len().min(MOST_EXAMPLES)], Joint::Comma);
    let in_words = |notice: &Notice| match notice {
        Notice::OddLine(line) => words.notice_odd_line(*line),
        Notice::Repeats(repeats) => words.notice_repeats(repeats.len(), &examples(repeats)),
        Notice::Giveaways(giveaways) => words.notice_giveaways(&examples(giveaways)),
        Notice::Namesakes(namesakes) => words.notice_namesakes(&examples(namesakes)),
    };
    list.notices.iter().map(in_words).collect()
}
