//! The guesses about a list's layout, such as its separator. One tap corrects each.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::list::{Choices, CluesIn, List, Reading, WordsIn};
use crate::widgets::chips;
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct LayoutChoicesProps {
    pub reading: Rc<Reading>,
    pub chosen: Choices,
    pub on_choose: Callback<Choices>,
}

#[component]
pub fn LayoutChoices(props: &LayoutChoicesProps) -> Html {
    let (words, list, chosen) = (use_words(), &props.reading.list, props.chosen);
    let (layout, offer, on_choose) = (list.layout, &list.offer, &props.on_choose);
    let separators = offer
        .separators
        .iter()
        .map(|&separator| (separator, words.list_separator(separator)));
    let headings = (0..=offer.most_headings).map(|count| (count, words.list_heading_rows(count)));
    let keeping = || [false, true].map(|keeps| (keeps, words.list_keeping(keeps)));

    // Another separator gives other columns, so the choice of columns is reset.
    let on_separator = on_choose.reform(move |separator| Choices {
        separator: Some(separator),
        words: None,
        clues: None,
        ..chosen
    });
    let on_words = on_choose.reform(move |words| Choices {
        words: Some(words),
        clues: None,
        ..chosen
    });
    let on_clues = on_choose.reform(move |clues| Choices {
        clues: Some(clues),
        ..chosen
    });
    let on_headings = on_choose.reform(move |count| Choices {
        headings: Some(count),
        ..chosen
    });
    let on_markers = on_choose.reform(move |keeps| Choices {
        keeps_markers: Some(keeps),
        ..chosen
    });
    let on_repeats = on_choose.reform(move |keeps_repeats| Choices {
        keeps_repeats,
        ..chosen
    });
    html! {
        <div class="layout-choices">
            if offer.separators.len() > 1 {
                { chips(words.list_split_at(), separators, layout.separator, &on_separator) }
            }
            if offer.columns.len() > 1 {
                { chips(words.list_words_in(), word_places(list, &words), layout.words, &on_words) }
            }
            if let (WordsIn::Column(word), 2..) = (layout.words, offer.columns.len()) {
                { chips(words.list_clues_in(), clue_places(list, word, &words), layout.clues, &on_clues) }
            }
            if offer.most_headings > 0 {
                { chips(words.list_headings(), headings, layout.headings, &on_headings) }
            }
            if offer.has_markers {
                { chips(words.list_markers(), keeping(), layout.keeps_markers, &on_markers) }
            }
            if offer.has_repeats {
                { chips(words.list_repeats(), keeping(), layout.keeps_repeats, &on_repeats) }
            }
        </div>
    }
}

fn word_places(list: &List, words: &Words) -> Vec<(WordsIn, AttrValue)> {
    let columns = list.offer.columns.iter();
    let columns = columns.map(|(column, name)| {
        (
            WordsIn::Column(*column),
            words.list_column(column + 1, name),
        )
    });
    columns
        .chain([(WordsIn::EveryCell, words.list_every_cell())])
        .collect()
}

fn clue_places(list: &List, word: usize, words: &Words) -> Vec<(CluesIn, AttrValue)> {
    let others = list
        .offer
        .columns
        .iter()
        .filter(|(column, _)| *column != word);
    let runs_on = others.clone().filter(|(column, _)| *column > word).count() > 1;
    let rest = (runs_on || list.layout.clues == CluesIn::RestOfRow)
        .then(|| (CluesIn::RestOfRow, words.list_rest_of_row()));
    let columns = others.map(|(column, name)| {
        (
            CluesIn::Column(*column),
            words.list_column(column + 1, name),
        )
    });
    columns
        .chain(rest)
        .chain([(CluesIn::Nowhere, words.list_no_clues())])
        .collect()
}
