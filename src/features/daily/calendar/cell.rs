//! One day in the calendar.

use yew::prelude::*;

use crate::link::Route;
use crate::rules::daily::{Day, Scorecard};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct CellProps {
    pub day: Day,
    pub today: Day,
    /// The date, written out in full.
    pub date: AttrValue,
    pub card: Scorecard,
    pub is_open: bool,
    /// One of the day's three games has a move in it.
    pub is_begun: bool,
    /// This is the day whose page is showing.
    pub is_shown: bool,
    /// Set only for the cell that Tab stops at.
    pub cursor: Option<NodeRef>,
}

#[component]
pub fn Cell(props: &CellProps) -> Html {
    let (
        words,
        &CellProps {
            day, today, card, ..
        },
    ) = (use_words(), props);
    let date = words.digits(day.date());
    if !props.is_open {
        return html! { <td class="to-come" aria-disabled="true">{ date }</td> };
    }
    let (played, score) = (card.played().count(), card.score());
    let (class, result) = match played {
        0 if props.is_begun => (Some("begun"), words.calendar_key_begun()),
        0 => (None, words.calendar_unplayed()),
        _ if !card.is_complete() => (Some("begun"), words.menu_played_today(played)),
        _ if card.is_late() => (Some("late"), words.calendar_late(score)),
        _ => (Some("finished"), words.daily_points(score)),
    };
    html! {
        <td aria-selected={props.is_shown.then_some("true")}>
            <a ref={props.cursor.clone().unwrap_or_default()} {class}
                href={Route::daily(day, None, today).href()}
                tabindex={if props.cursor.is_some() { "0" } else { "-1" }}
                aria-current={(day == today).then_some("date")}
                aria-label={words.calendar_day(&props.date, &day.0.to_string(), &result)}>
                <span>{ date }</span>
                { " " }
                <b>
                    if card.is_complete() {
                        { words.digits(score) }
                    } else {
                        for _ in 0..played.max(props.is_begun.into()) {
                            <i />
                        }
                    }
                </b>
            </a>
        </td>
    }
}
