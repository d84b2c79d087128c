//! Every day since the first, a month at a time. It follows the date picker of the WAI-ARIA
//! Authoring Practices: the days are one stop for Tab, and arrow keys move among them.

mod cell;
mod cursor;
mod turner;

use yew::prelude::*;

use self::cell::Cell;
use self::turner::Turner;
use super::saved::days;
use crate::browser::focus;
use crate::browser::intl::{self, DateStyle};
use crate::rules::daily::{Day, Month};
use crate::rules::game::Game;
use crate::store::Slot;
use crate::widgets::place::{recall, use_keep};
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct CalendarProps {
    /// The day whose page is showing.
    pub day: Day,
    pub today: Day,
}

#[component]
pub fn Calendar(&CalendarProps { day, today }: &CalendarProps) -> Html {
    let (store, words, focused) = (use_store(), use_words(), use_node_ref());
    let first_weekday = *use_memo((), |()| intl::first_weekday());
    // The cursor's day, and a count of key presses. Each press moves the focus to the cursor.
    let state = use_state_eq(|| (recall("calendar").unwrap_or(day), 0_u32));
    use_keep("calendar", state.0);
    let tomorrow = Some(today.plus(1)).filter(|&next| days::is_open(&store.read(), next, today));
    let last = tomorrow.unwrap_or(today).max(day).max(Day::FIRST);
    let (cursor, presses) = (state.0.clamp(Day::FIRST, last), state.1);
    use_effect_with((focused.clone(), presses), |(focused, presses)| {
        if *presses > 0 {
            focus::move_to(focused);
        }
    });
    let onkeydown = use_callback(
        (state.setter(), cursor, presses, first_weekday),
        |press: KeyboardEvent, (state, cursor, presses, first_weekday)| {
            let is_plain = !(press.alt_key() || press.ctrl_key() || press.meta_key());
            let moved = cursor::moved(*cursor, &press.key(), press.shift_key(), *first_weekday);
            if let Some(moved) = moved.filter(|_| is_plain) {
                press.prevent_default();
                state.set((moved, presses + 1));
            }
        },
    );
    let on_turn = use_callback(
        (state.setter(), cursor, presses),
        |month, (state, cursor, presses)| {
            state.set((cursor.moved_to(month), *presses));
        },
    );

    let month = Month::of(cursor);
    let dates = use_memo(words.clone(), |words| {
        [
            DateStyle::Full,
            DateStyle::MonthAndYear,
            DateStyle::Weekday,
            DateStyle::ShortWeekday,
        ]
        .map(|style| words.dates(style))
    });
    let [full, month_and_year, weekday, short_weekday] = &*dates;
    let cards = use_memo((store.history.clone(), month), |(history, month)| {
        history.days(month.first(), month.last())
    });
    let week = (0..7).map(|place| Day::FIRST.plus(first_weekday - Day::FIRST.weekday() + place));
    html! {
        <div class="calendar" data-testid="calendar">
            <Turner {month} last={Month::of(last)} {on_turn} />
            <p id="month-shown" class="spoken" aria-live="polite">{ month_and_year(month.first()) }</p>
            <table role="grid" aria-labelledby="month-shown" {onkeydown}>
                <thead>
                    <tr>
                        for day in week {
                            <th scope="col" abbr={weekday(day)}>{ short_weekday(day) }</th>
                        }
                    </tr>
                </thead>
                <tbody key={month.0}>
                    for week in month.weeks(first_weekday) {
                        <tr>
                            for place in week {
                                if let Some(each) = place {
                                    <Cell day={each} {today} date={full(each)}
                                        card={cards[each.0.abs_diff(month.first().0) as usize]}
                                        is_open={each <= last}
                                        is_begun={Game::DAILY.iter().any(|&game| store.read().is_begun(Slot::Daily(each, game)))}
                                        is_shown={each == day}
                                        cursor={(each == cursor).then(|| focused.clone())} />
                                } else {
                                    <td />
                                }
                            }
                        </tr>
                    }
                </tbody>
            </table>
            <p class="note key-line" aria-hidden="true">
                <span><i class="finished" />{ words.calendar_key_finished() }</span>
                <span><i class="late" />{ words.calendar_key_late() }</span>
                <span><i class="begun" />{ words.calendar_key_begun() }</span>
            </p>
        </div>
    }
}
