//! One country among its neighbours, with a globe that says where in the world that is.

use yew::prelude::*;

use super::{Outlines, WORDS_AFTER_MS, code_of, in_words, map_label, short_name, use_outlines};
use crate::rules::countries::Country;
use crate::rules::map::{CARD_VIEW_BOX, Card, GLOBE_RADIUS, Globe, Pixel, RING_RADIUS, Shape};
use crate::widgets::hooks::use_elapsed;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct CardMapProps {
    pub country: Country,
    /// What the picture shows, for those who can't see it.
    pub label: AttrValue,
    /// In a question the capital and the neighbours are not marked, and `label` replaces a slow map.
    #[prop_or_default]
    pub is_question: bool,
}

#[component]
pub fn CardMap(
    &CardMapProps {
        country,
        ref label,
        is_question,
    }: &CardMapProps,
) -> Html {
    let (words, outlines) = (use_words(), use_outlines());
    let is_wanting = is_question && !matches!(outlines, Outlines::Ready(_));
    let is_slow = use_elapsed(is_wanting.then_some(0), WORDS_AFTER_MS);
    let card = match outlines {
        Outlines::Ready(map) => map.around(country),
        Outlines::Waiting if is_slow => return in_words(label, None),
        Outlines::Waiting => None,
        Outlines::Missing(missing) if is_question => return in_words(label, Some(missing)),
        Outlines::Missing(missing) => return missing,
    };
    html! {
        <svg class="map around" viewBox={CARD_VIEW_BOX} role="img" aria-label={label}>
            <path class="sea" d="M0 0H1000V500H0Z" />
            if let Some(card) = card {
                { lands(&card, country, is_question) }
                { globe(&card.globe) }
                if !is_question {
                    { star(card.capital) }
                    { for card.labels(|near| short_name(near, &words)).iter().map(map_label) }
                }
            }
        </svg>
    }
}

/// The subject is drawn last, on top.
fn lands(card: &Card, subject: Country, is_question: bool) -> Html {
    let class_of = |country| match country {
        Some(country) if country == subject => "subject",
        Some(country) if !is_question && subject.neighbours().any(|near| near == country) => {
            "neighbour"
        }
        _ => "land",
    };
    let land = |shape: &Shape| {
        html! {
            <path class={class_of(shape.country)} d={shape.path.clone()}
                data-country={shape.country.map(code_of)} />
        }
    };
    let (own, others): (Vec<_>, Vec<_>) = card
        .shapes
        .iter()
        .partition(|shape| shape.country == Some(subject));
    html! {
        <g>
            { for others.into_iter().chain(own).map(land) }
            for &(country, spot) in &card.rings {
                if country == subject {
                    { circle("subject", spot, 8, Some(country)) }
                    { circle("ring", spot, RING_RADIUS, Some(country)) }
                } else if !is_question {
                    { circle("ring small", spot, RING_RADIUS / 2, Some(country)) }
                }
            }
        </g>
    }
}

/// The capital's mark.
fn star((x, y): Pixel) -> Html {
    let outline = format!("M{x} {y}m0-16 4 11h11l-9 7 3 11-9-7-9 7 3-11-9-7h11z");
    html! { <path class="capital" d={outline} /> }
}

fn globe(globe: &Globe) -> Html {
    html! {
        <g class="globe">
            { circle("ocean", globe.centre, GLOBE_RADIUS, None) }
            <path d={globe.land.clone()} />
            { circle("pin", globe.pin, 11, None) }
        </g>
    }
}

fn circle(class: &'static str, (x, y): Pixel, radius: i32, country: Option<Country>) -> Html {
    html! {
        <circle {class} cx={x.to_string()} cy={y.to_string()} r={radius.to_string()}
            data-country={country.map(code_of)} />
    }
}
