//! A country's name on a map.

use yew::prelude::*;

use super::code_of;
use crate::rules::countries::{Country, Wording, items};
use crate::rules::map::Label;
use crate::widgets::words::Words;

/// A name longer than this is replaced by one of the country's shorter names, if it has any.
const LONGEST_NAME: usize = 14;

pub fn short_name(country: Country, words: &Words) -> String {
    let (name, others) = (
        words.country_name(country),
        words.country(country, Wording::OtherNames),
    );
    let length = |name: &&str| name.chars().count().max(LONGEST_NAME);
    let names = [name.as_str()].into_iter().chain(items(&others));
    names.min_by_key(length).unwrap_or_default().into()
}

pub fn map_label(label: &Label) -> Html {
    let leader = label.points_at.map(|(x, y)| {
        let from = label.edge_towards((x, y));
        html! {
            <>
                <path d={format!("M{} {}L{} {}", number(from.0), number(from.1), number(x), number(y))} />
                <circle cx={number(x)} cy={number(y)} r={number(label.em / 8.0)} />
            </>
        }
    });
    html! {
        <g class="place-name" data-country={code_of(label.country)} font-size={number(label.em)}
            stroke-width={number(label.em / 4.0)}>
            { leader }
            for (line, baseline) in label.rows() {
                <text x={number(label.centre.0)} y={number(baseline)}>{ line }</text>
            }
        </g>
    }
}

/// To two decimal places. Printing an `f32` would add 9 kB to Hangman's ending.
fn number(value: f32) -> String {
    let hundredths = (value.abs() * 100.0).round() as u32;
    let sign = if value < 0.0 { "-" } else { "" };
    format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_keeps_its_sign_and_two_decimals() {
        let written = [-0.5, 0.0, 12.046, 999.999].map(super::number);
        assert_eq!(written, ["-0.50", "0.00", "12.05", "1000.00"]);
    }
}
