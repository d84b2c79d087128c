//! A day that can't be played yet, or never could.

use yew::prelude::*;

use crate::browser::intl::DateStyle;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::widgets::words::use_words;
use crate::widgets::{NotFound, message_page};

#[derive(Properties, PartialEq)]
pub struct ClosedProps {
    pub day: Day,
    pub today: Day,
}

#[component]
pub fn Closed(&ClosedProps { day, today }: &ClosedProps) -> Html {
    let words = use_words();
    let date = words.dates(DateStyle::Long)(day);
    if day < today || date.is_empty() {
        return html! { <NotFound /> };
    }
    let content = html! {
        <>
            <p data-testid="closed">{ words.daily_closed(&day.0.to_string(), &date) }</p>
            <a class="button primary" href={Route::TODAY.href()}>{ words.see_todays_games() }</a>
        </>
    };
    message_page(words.daily_closed_title(), content)
}
