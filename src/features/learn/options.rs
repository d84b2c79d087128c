//! A lesson's options.

use yew::prelude::*;

use crate::rules::countries::Continent;
use crate::rules::learn::{Kind, Plan};
use crate::widgets::words::use_words;
use crate::widgets::{SoundFields, chips};

#[derive(Properties, PartialEq)]
pub struct PlanFieldsProps {
    pub plan: Plan,
    pub on_change: Callback<Plan>,
}

#[component]
pub fn PlanFields(
    &PlanFieldsProps {
        plan,
        ref on_change,
    }: &PlanFieldsProps,
) -> Html {
    let words = use_words();
    let continents =
        Continent::ALL.map(|continent| (Some(continent), words.continent_name(continent)));
    let places = [(None, words.pool_world())].into_iter().chain(continents);
    let switch = || [true, false].map(|is_on| (is_on, words.switch(is_on)));
    html! {
        <>
            { chips(words.learn_where(), places, plan.continent, &on_change.reform(move |continent| Plan { continent, ..plan })) }
            <div class="switches">
                for kind in Kind::ALL {
                    { chips(words.kind_name(kind), switch(), plan.asks(kind), &on_change.reform(move |is_on| plan.with(kind, is_on))) }
                }
                { chips(words.learn_in_words(), switch(), plan.is_in_words, &on_change.reform(move |is_in_words| Plan { is_in_words, ..plan })) }
            </div>
            <SoundFields />
        </>
    }
}
