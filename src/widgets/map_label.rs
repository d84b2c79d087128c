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
                <path d={format!("M{} {}L{x} {y}", from.0, from.1)} />
                <circle cx={x.to_string()} cy={y.to_string()} r={(label.em / 8.0).to_string()} />
            </>
        }
    });
    html! {
        <g class="place-name" data-country={code_of(label.country)} font-size={label.em.to_string()}
            stroke-width={(label.em / 4.0).to_string()}>
            { leader }
            for (line, baseline) in label.rows() {
                <text x={label.centre.0.to_string()} y={baseline.to_string()}>{ line }</text>
            }
        </g>
    }
}
