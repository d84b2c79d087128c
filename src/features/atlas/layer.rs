//! The four things that can be known of a country, and the tiles that pick one for the map.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::countries::Country;
use crate::rules::hangman::{Atlas, Standing};
use crate::rules::learn::{Fact, Kind, Knowledge};
use crate::widgets::Progress;
use crate::widgets::words::{Words, use_words};

/// Whether each country is unseen, seen or known, for one kind of fact.
#[derive(Clone, PartialEq)]
pub struct Layer {
    /// `None` stands for the country's name, which is learnt at Hangman.
    pub kind: Option<Kind>,
    standings: Rc<[Standing]>,
}

impl Layer {
    pub fn all(atlas: &Atlas, knowledge: &Knowledge) -> [Self; 4] {
        [
            Some(Kind::Place),
            Some(Kind::Flag),
            Some(Kind::Capital),
            None,
        ]
        .map(|kind| {
            let standing = |country| match kind {
                Some(kind) => knowledge.standing(Fact::Country(country, kind)),
                None => atlas.standing(country),
            };
            let standings = Country::all().map(standing).collect();
            Self { kind, standings }
        })
    }

    /// The kind of the layer with the most countries known, then seen. The first wins a tie.
    pub fn fullest(layers: &[Self]) -> Option<Kind> {
        let fullness =
            |layer: &&Self| [Standing::Known, Standing::Seen].map(|standing| layer.count(standing));
        layers
            .iter()
            .rev()
            .max_by_key(fullness)
            .and_then(|layer| layer.kind)
    }

    pub fn standing(&self, country: Country) -> Standing {
        self.standings[country.index()]
    }

    pub fn count(&self, standing: Standing) -> usize {
        self.standings
            .iter()
            .filter(|&&each| each == standing)
            .count()
    }

    pub fn class(&self, country: Country) -> &'static str {
        class_of(self.standing(country))
    }

    pub fn name(&self, words: &Words) -> AttrValue {
        self.kind
            .map_or_else(|| words.atlas_names(), |kind| words.kind_name(kind))
    }
}

pub fn class_of(standing: Standing) -> &'static str {
    match standing {
        Standing::Unseen => "unseen",
        Standing::Seen => "seen",
        Standing::Known => "known",
    }
}

#[derive(Properties, PartialEq)]
pub struct LayerTilesProps {
    pub layers: Rc<[Layer; 4]>,
    pub chosen: Option<Kind>,
    pub on_pick: Callback<Option<Kind>>,
}

#[component]
pub fn LayerTiles(
    LayerTilesProps {
        layers,
        chosen,
        on_pick,
    }: &LayerTilesProps,
) -> Html {
    let words = use_words();
    let tile = |layer: &Layer| {
        let (kind, known) = (layer.kind, layer.count(Standing::Known));
        html! {
            <label data-testid={format!("layer-{}", kind.map_or("name", Kind::key))}>
                <input type="radio" name="layer" checked={kind == *chosen}
                    onchange={on_pick.reform(move |_| kind)} />
                <span>
                    <b>{ layer.name(&words) }</b>{ " " }
                    { words.atlas_count(Standing::Known, known) }
                    <Progress value={known as u32} most={Country::COUNT as u32} />
                </span>
            </label>
        }
    };
    html! {
        <fieldset class="radios layers">
            <legend class="spoken">{ words.atlas_layers() }</legend>
            { for layers.iter().map(tile) }
        </fieldset>
    }
}
