//! The guesses about a list that its table has no place for, such as the separator.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::rules::list::{
    Choice, Choices, CluesIn, List, LoneLines, Notice, Reading, Separator, WordsIn,
};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Details, chips};

/// The author is offered this many more heading rows than the list has now.
const MORE_HEADINGS: usize = 2;

pub fn choice_name(choice: Choice, words: &Words) -> AttrValue {
    match choice {
        Choice::Separator(separator) => words.list_separator(separator),
        Choice::Headings(count) => words.list_heading_rows(count),
        Choice::Words(WordsIn::Column(at)) | Choice::Clues(CluesIn::Column(at)) => {
            words.list_column(at + 1)
        }
        Choice::Words(WordsIn::EveryCell) => words.list_every_cell(),
        Choice::Clues(CluesIn::RestOfRow) => words.list_rest_of_row(),
        Choice::Clues(CluesIn::Nowhere) => words.list_left_out_column(),
        Choice::LoneLines(lines) => words.list_lone_lines_are(lines),
        Choice::KeepsMarkers(keeps) | Choice::KeepsRepeats(keeps) => words.list_keeping(keeps),
    }
}

#[derive(Properties, PartialEq)]
pub struct LayoutProps {
    pub reading: Rc<Reading>,
    pub chosen: Choices,
    pub on_choose: Callback<Choices>,
}

#[component]
pub fn LayoutChoices(props: &LayoutProps) -> Html {
    let (words, list, chosen) = (use_words(), &props.reading.list, props.chosen);
    let (layout, on_pick) = (
        list.layout,
        props.on_choose.reform(move |it| chosen.with(it)),
    );
    let group = |legend, all: Vec<Choice>, current| {
        let named = all.into_iter().map(|it| (it, choice_name(it, &words)));
        chips(legend, named, current, &on_pick)
    };
    let separators = Separator::VARIANTS.iter().copied().map(Choice::Separator);
    let headings = (0..=layout.headings + MORE_HEADINGS).map(Choice::Headings);
    let lone_lines = LoneLines::VARIANTS.iter().copied().map(Choice::LoneLines);
    let column = match layout.words {
        WordsIn::Column(column) => column,
        WordsIn::EveryCell => list.columns.first().copied().unwrap_or_default(),
    };
    let places = [WordsIn::Column(column), WordsIn::EveryCell].map(Choice::Words);
    let keeping = |choice: fn(bool) -> Choice| vec![choice(false), choice(true)];
    let has_lone_lines =
        chosen.lone_lines.is_some() || list.items.iter().any(|it| it.cells.len() == 1);
    let has_repeats = list
        .notices
        .iter()
        .any(|it| matches!(it, Notice::Repeats(_)));
    if is_plain(list) && chosen == Choices::default() && !has_repeats {
        return html! {};
    }
    html! {
        <Details summary={html! { words.list_other_ways() }} class="other-ways">
            <div class="layout-choices">
                { group(words.list_split_at(), separators.collect(), Choice::Separator(layout.separator)) }
                if list.columns.len() > 1 {
                    { group(words.list_words_in(), places.into(), Choice::Words(layout.words)) }
                }
                { group(words.list_headings(), headings.collect(), Choice::Headings(layout.headings)) }
                if has_lone_lines || layout.lone_lines != LoneLines::Words {
                    { group(words.list_lone_lines(), lone_lines.collect(), Choice::LoneLines(layout.lone_lines)) }
                }
                if list.has_markers {
                    { group(words.list_markers(), keeping(Choice::KeepsMarkers), Choice::KeepsMarkers(layout.keeps_markers)) }
                }
                if has_repeats || chosen.keeps_repeats {
                    { group(words.list_repeats(), keeping(Choice::KeepsRepeats), Choice::KeepsRepeats(chosen.keeps_repeats)) }
                }
            </div>
        </Details>
    }
}

/// Whether each line is a word, just as it was typed. Where most have a space, they may be more.
fn is_plain(list: &List) -> bool {
    let phrases = list.entries().filter(|entry| entry.word.contains(' '));
    let is_whole = list.layout.separator == Separator::Nothing && !list.has_markers;
    is_whole && list.headings.is_empty() && 2 * phrases.count() <= list.items.len()
}
