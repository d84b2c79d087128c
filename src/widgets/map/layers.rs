//! What is drawn on the map. Neither layer renders again while the map is only dragged.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::countries::Country;
use crate::rules::map::{FINGER, Label, Marker, World, world_outline};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{code_of, map_label, short_name};

/// Each country's CSS class.
#[derive(Clone, PartialEq)]
pub struct Paint(Rc<[&'static str]>);

impl Paint {
    pub fn by(class_of: impl Fn(Country) -> &'static str) -> Self {
        Self(Country::all().map(class_of).collect())
    }

    fn of(&self, country: Country) -> &'static str {
        self.0[country.index()]
    }
}

#[derive(Clone, PartialEq)]
pub enum Names {
    /// As many as there is room for.
    All,
    Only(Vec<Country>),
}

impl Names {
    /// What is printed at this scale, and so what can be tapped.
    pub(super) fn labels(&self, earth: &Earth, scale: f32, words: &Words) -> Vec<Label> {
        let name_of = |country| short_name(country, words);
        match self {
            Self::All => earth.0.labels(scale, name_of),
            Self::Only(countries) => earth.0.labels_of(countries, scale, name_of),
        }
    }
}

/// The world's outlines. They are compared by pointer, since comparing every shape is slow.
#[derive(Clone)]
pub struct Earth(pub Rc<World>);

impl PartialEq for Earth {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Properties, PartialEq)]
pub struct LandsProps {
    pub earth: Earth,
    pub paint: Paint,
}

#[component]
pub fn Lands(LandsProps { earth, paint }: &LandsProps) -> Html {
    let shapes = use_memo(earth.clone(), |earth| {
        let shapes = earth
            .0
            .shapes()
            .map(|shape| (shape.country, AttrValue::from(shape.path)));
        shapes.collect::<Vec<_>>()
    });
    html! {
        <g>
            <path class="sea" d={world_outline()} />
            <path class="specks" d={earth.0.specks()} />
            for (country, outline) in shapes.iter() {
                <path class={country.map_or("territory", |country| paint.of(country))} d={outline}
                    data-country={country.map(code_of)} />
            }
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub struct MarksProps {
    pub earth: Earth,
    pub paint: Paint,
    pub names: Names,
    pub scale: f32,
}

/// The names, and the dots and rings of small countries.
#[component]
pub fn Marks(
    &MarksProps {
        ref earth,
        ref paint,
        ref names,
        scale,
    }: &MarksProps,
) -> Html {
    let words = use_words();
    let is_singled_out = |country| matches!(names, Names::Only(named) if named.contains(&country));
    let labels = names.labels(earth, scale, &words);
    let circle = |class: Classes, Marker { country, spot, .. }, pixels: f32| {
        html! {
            <circle {class} cx={spot.0.to_string()} cy={spot.1.to_string()}
                r={(pixels / scale).to_string()} data-country={code_of(country)} />
        }
    };
    html! {
        <g>
            for marker in earth.0.markers(scale) {
                if marker.has_room || is_singled_out(marker.country) {
                    { circle(classes!("target"), marker, FINGER / 2.0) }
                }
                { circle(classes!("dot", paint.of(marker.country)), marker, dot_radius(scale)) }
            }
            { for labels.iter().map(map_label) }
        </g>
    }
}

/// In pixels. On a small map of the whole world, larger dots would hide the Caribbean.
fn dot_radius(scale: f32) -> f32 {
    (scale * 70.0).clamp(1.8, 4.0)
}
