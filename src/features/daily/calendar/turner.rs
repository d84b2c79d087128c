//! The controls that change the month: two arrows, and lists of months and years.

use yew::prelude::*;

use crate::browser::intl::DateStyle;
use crate::rules::daily::Month;
use crate::widgets::words::use_words;
use crate::widgets::{Art, Select};

/// Limits the list of years, which only a wrong clock could make this long.
const MOST_YEARS: i32 = 100;

#[derive(Properties, PartialEq)]
pub struct TurnerProps {
    pub month: Month,
    pub last: Month,
    pub on_turn: Callback<Month>,
}

#[component]
pub fn Turner(props: &TurnerProps) -> Html {
    let (words, &TurnerProps { month, last, .. }) = (use_words(), props);
    let name = use_memo(words.clone(), |words| words.dates(DateStyle::Month));
    let option = |each: i32, name: String| (each.to_string().into(), name.into());
    let january = month.0 - month.0 % 12;
    let months =
        (january..=last.0.min(january + 11)).map(|each| option(each, name(Month(each).first())));
    // Each year leads to the same month of it, which in the last year may be still to come.
    let years = (0..=last.0 / 12)
        .filter(|year| (year - month.0 / 12).abs() < MOST_YEARS)
        .map(|year| 12 * year + month.0 % 12)
        .map(|each| option(each, Month(each).year().to_string()));
    let on_pick = props
        .on_turn
        .reform(move |value: String| value.parse().map_or(month, Month));
    // An arrow is never `disabled`, because it would then lose the focus.
    let step = |to: i32, picture: &'static str, label: AttrValue| {
        let to = Month(to.clamp(0, last.0));
        html! {
            <button class="icon-button" type="button" aria-label={label}
                aria-disabled={(to == month).then_some("true")}
                onclick={props.on_turn.reform(move |_| to)}>
                <Art class="icon" name={picture} />
            </button>
        }
    };
    html! {
        <div class="turner" data-taps="repeated">
            { step(month.0 - 1, "back", words.calendar_earlier()) }
            <label class="spoken" for="month">{ words.calendar_month() }</label>
            <Select id="month" options={months.collect::<Vec<_>>()} value={month.0.to_string()}
                on_pick={&on_pick} />
            <label class="spoken" for="year">{ words.calendar_year() }</label>
            <Select id="year" options={years.collect::<Vec<_>>()} value={month.0.to_string()} {on_pick} />
            { step(month.0 + 1, "forward", words.calendar_later()) }
        </div>
    }
}
