//! What practice has in store: the rest of today, tomorrow, and when the deck will be finished.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::intl::DateStyle;
use crate::rules::hangman::Standing;
use crate::rules::learn::{Deck, Knowledge, Today, finish};
use crate::widgets::Progress;
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct OutlookProps {
    pub deck: Rc<Deck>,
    pub knowledge: Rc<Knowledge>,
}

#[component]
pub fn Outlook(OutlookProps { deck, knowledge }: &OutlookProps) -> Html {
    let words = use_words();
    let finish = *use_memo((deck.clone(), knowledge.clone()), |(deck, knowledge)| {
        finish(deck, knowledge)
    });
    let all = deck.facts();
    let count = |least| {
        all.iter()
            .filter(|&&fact| knowledge.standing(fact) >= least)
            .count()
    };
    let known = count(Standing::Known);
    html! {
        <div class="card outlook">
            <p data-testid="tomorrow">{ next_questions(deck, knowledge, &words) }</p>
            if !all.is_empty() {
                <Progress value={known as u32} most={all.len() as u32} />
                <p class="note" data-testid="forecast">
                    { words.learn_so_far(count(Standing::Seen), known, all.len()) }
                    if let Some(day) = finish.filter(|_| known < all.len()) {
                        { " " }{ words.learn_forecast(&words.dates(DateStyle::Long)(day)) }
                    }
                </p>
            }
        </div>
    }
}

fn next_questions(deck: &Deck, knowledge: &Knowledge, words: &Words) -> AttrValue {
    let left = Today::of(deck, knowledge).left();
    let mut next_day = knowledge.clone();
    next_day.sleep();
    let tomorrow = Today::of(deck, &next_day);
    let next_due = deck
        .facts()
        .iter()
        .filter_map(|&fact| knowledge.due(fact))
        .min();
    match next_due {
        _ if left > 0 => words.learn_more_today(left),
        _ if tomorrow.left() > 0 => {
            words.learn_tomorrow(tomorrow.reviews.len(), tomorrow.new.len())
        }
        Some(due) => words.learn_next_in(due.0.saturating_sub(knowledge.day().0)),
        None => words.learn_all_off(),
    }
}
