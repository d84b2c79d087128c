//! The streak of days, and the card that offers to finish yesterday's games.

use yew::prelude::*;

use crate::link::{Route, When};
use crate::rules::daily::Streak;
use crate::rules::game::Game;
use crate::widgets::Figure;
use crate::widgets::words::Words;

pub fn streak_figures(streak: Streak, words: &Words) -> Html {
    html! {
        <dl class="figures">
            <Figure term={words.daily_streak()} value={streak.current} id="daily-streak" />
            <Figure term={words.daily_best_streak()} value={streak.best} />
        </dl>
    }
}

/// `left` is what remains of yesterday's three, if they can still be finished in time.
pub fn rescue(left: &[Game], words: &Words) -> Html {
    html! {
        if !left.is_empty() {
            <div class="card rescue" data-testid="yesterday">
                <p>{ words.daily_rescue() }</p>
                <div class="row">
                    for &game in left {
                        <a class="button" href={Route::Daily(When::Yesterday, Some(game)).href()}>
                            { words.daily_finish_yesterday(game) }
                        </a>
                    }
                </div>
            </div>
        }
    }
}
