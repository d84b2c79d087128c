//! Sentences that say what was guessed while reading a list, such as which lines were left out.

use yew::AttrValue;

use crate::browser::intl::Joint;
use crate::rules::list::{List, Notice};
use crate::widgets::words::Words;

const MOST_EXAMPLES: usize = 3;

pub fn notices(list: &List, words: &Words) -> Vec<AttrValue> {
    let examples = |all: &[String]| words.list(&all[..all.len().min(MOST_EXAMPLES)], Joint::Comma);
    let in_words = |notice: &Notice| match notice {
        Notice::Headings(count) => words.notice_headings(*count),
        Notice::SplitAt(separator) => words.notice_split(*separator),
        Notice::KeptWhole(line) => words.notice_kept_whole(*line),
        Notice::InnerHeading(line) => words.notice_inner_heading(*line),
        Notice::Notes => words.notice_notes(),
        Notice::EveryCell => words.notice_every_cell(),
        Notice::RestOfRow => words.notice_rest_of_row(),
        Notice::Swapped => words.notice_swapped(),
        Notice::LeftOut(columns) => {
            let numbers: Vec<_> = columns
                .iter()
                .map(|column| (column + 1).to_string())
                .collect();
            words.notice_left_out(columns.len(), &words.list(&numbers, Joint::And))
        }
        Notice::Markers => words.notice_markers(),
        Notice::AnkiMarkup => words.notice_anki(),
        Notice::Repeats(repeats) => words.notice_repeats(repeats.len(), &examples(repeats)),
        Notice::Namesakes(namesakes) => words.notice_namesakes(&examples(namesakes)),
    };
    list.notices.iter().map(in_words).collect()
}
