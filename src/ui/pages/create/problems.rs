//! What keeps a draft from becoming a link, in words.

use yew::AttrValue;

use crate::link::Shared;
use crate::rules::words::{Fault, MAX_CLUE, MAX_TITLE, MAX_WORD, MAX_WORDS, Problem};
use crate::ui::words::Words;

pub fn problems(typed: &str, in_list: &[Problem], title: &str, words: &Words) -> Vec<AttrValue> {
    let mut problems = match Shared::find(typed) {
        Some(Err(error)) => vec![words.bad_link(error)],
        Some(Ok(Shared::Words(_))) => vec![words.link_among_words()],
        Some(Ok(Shared::Hangman { .. } | Shared::HighLow { .. })) => {
            vec![words.link_is_challenge()]
        }
        None => in_list
            .iter()
            .map(|problem| in_words(problem, words))
            .collect(),
    };
    if title.chars().count() > MAX_TITLE {
        problems.push(words.title_too_long(MAX_TITLE));
    }
    problems
}

fn in_words(
    &Problem {
        line,
        ref text,
        fault,
    }: &Problem,
    words: &Words,
) -> AttrValue {
    match fault {
        Fault::TextTooBig => words.list_too_big(MAX_WORDS),
        Fault::Unplayable(character) => words.list_unplayable(line, text, &character.to_string()),
        Fault::NoLetter => words.list_no_letter(line, text),
        Fault::WordTooLong => words.list_word_too_long(line, text, MAX_WORD),
        Fault::ClueTooLong => words.list_clue_too_long(line, text, MAX_CLUE),
        Fault::TooManyWords => words.list_too_many(line, text, MAX_WORDS),
    }
}
