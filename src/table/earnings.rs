//! The line that says what a round earned.

use yew::prelude::*;

use super::earned::{Earned, Feat};
use crate::store::Record;
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct EarningsProps {
    pub result: Record,
    /// Why the round earned less than it might have.
    pub note: Option<AttrValue>,
    /// Replaces the score and the streak.
    pub points: Option<Html>,
    /// Anything else that the round earned.
    pub children: Html,
}

#[component]
pub fn Earnings(
    EarningsProps {
        result,
        note,
        points,
        children,
    }: &EarningsProps,
) -> Html {
    let (store, words) = (use_store(), use_words());
    let earned = Earned::by(result, &store.history);
    html! {
        <p class="earned" data-testid="earned">
            if let Some(points) = points {
                { earned_item(points.clone(), false) }
            } else {
                if let Some(Feat { value, is_new_best }) = earned.score {
                    { earned_item(words.earned_score(is_new_best, &figure("score", value, &words)), is_new_best) }
                }
                if let Some((streak, best)) = earned.streak.filter(|&(_, best)| best > 0) {
                    { streaks(streak, best, &words) }
                }
            }
            { children.clone() }
            if let Some(note) = note {
                <span class="note">{ note }</span>
            }
        </p>
    }
}

/// When the streak is also the best streak, the number is shown once. A streak of 0 isn't shown.
fn streaks(streak: Feat, best: u32, words: &Words) -> Html {
    let Feat { value, is_new_best } = streak;
    let current = figure("streak", value, words);
    if value == best {
        let both = html! { <span data-testid="best-streak">{ current }</span> };
        return earned_item(words.earned_streak(is_new_best, value, &both), is_new_best);
    }
    html! {
        <>
            if value > 0 {
                { earned_item(words.earned_streak(false, value, &current), false) }
            }
            { earned_item(words.earned_best(&figure("best-streak", best, words)), false) }
        </>
    }
}

fn figure(id: &'static str, value: u32, words: &Words) -> Html {
    html! { <b data-testid={id}>{ words.digits(value) }</b> }
}

pub fn earned_item(text: Html, is_feat: bool) -> Html {
    html! { <span class={is_feat.then_some("feat")}>{ text }{ " " }</span> }
}
