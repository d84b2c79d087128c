//! The question about a list that can be read in several ways, with a sample of each reading.

use yew::prelude::*;

use super::choices::choice_name;
use crate::rules::list::{Choice, Choices, Draft, List, excerpt};
use crate::widgets::words::{Words, use_words};

/// How many words of each reading are shown.
const SAMPLE: usize = 3;

pub fn question(choice: Choice, words: &Words) -> AttrValue {
    match choice {
        Choice::Headings(_) => words.list_ask_heading(),
        Choice::Words(_) => words.list_ask_words(),
        Choice::Clues(_) => words.list_ask_clues(),
        _ => words.list_ask(),
    }
}

#[derive(Properties, PartialEq)]
pub struct AnswersProps {
    pub draft: Draft,
    pub doubt: Vec<Choice>,
    pub on_choose: Callback<Choices>,
}

#[component]
pub fn Answers(
    AnswersProps {
        draft,
        doubt,
        on_choose,
    }: &AnswersProps,
) -> Html {
    let words = use_words();
    let read = |&choice: &Choice| {
        let choices = draft.choices.with(choice);
        Draft {
            choices,
            ..draft.clone()
        }
        .list()
    };
    let lists: Vec<_> = doubt.iter().map(read).collect();
    let from = first_difference(&lists);
    let answer = |(&choice, list): (&Choice, &List)| {
        let choices = draft.choices.with(choice);
        html! {
            <button class="button" type="button" data-testid="reading"
                onclick={on_choose.reform(move |_| choices)}>
                <span>{ choice_name(choice, &words) }</span>
                for entry in list.entries().skip(from).take(SAMPLE) {
                    <span class="sample" translate="no">
                        <b>{ excerpt(&entry.word) }</b>{ " " }<bdi>{ excerpt(&entry.clue) }</bdi>
                    </span>
                }
                <span class="note">{ words.shelf_words(list.items.len()) }</span>
            </button>
        }
    };
    html! {
        <div class="readings" role="group" aria-labelledby="list-status" data-testid="list-question">
            { for doubt.iter().zip(&lists).map(answer) }
        </div>
    }
}

/// The index of the first word that the readings disagree on.
fn first_difference(lists: &[List]) -> usize {
    let shared = |pair: &[List]| {
        let both = pair[0].entries().zip(pair[1].entries());
        let last = pair[0]
            .items
            .len()
            .min(pair[1].items.len())
            .saturating_sub(1);
        both.take_while(|(one, other)| one == other)
            .count()
            .min(last)
    };
    lists.windows(2).map(shared).min().unwrap_or_default()
}
