//! The choice of an alphabet, with its keys.

use yew::prelude::*;

use super::Select;
use crate::browser::intl::Named;
use crate::rules::alphabet::Alphabet;
use crate::rules::sorting;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct AlphabetFieldProps {
    pub alphabet: Alphabet,
    #[prop_or_default]
    pub is_guessed: bool,
    pub on_pick: Callback<Alphabet>,
}

#[component]
pub fn AlphabetField(props: &AlphabetFieldProps) -> Html {
    let (words, alphabet) = (use_words(), props.alphabet);
    let named = use_memo(words.clone(), |words| {
        let languages = Alphabet::all().map(Alphabet::language);
        let mut named: Vec<(AttrValue, AttrValue)> = languages
            .map(|language| {
                (
                    language.into(),
                    words.name(Named::Language, language).into(),
                )
            })
            .collect();
        let order = words.order();
        sorting::sort_by(&mut named, |(_, one), (_, other)| order(one, other));
        named
    });
    let on_pick = props
        .on_pick
        .reform(move |language: String| Alphabet::of(&language).unwrap_or(alphabet));
    let keys: Vec<_> = alphabet
        .keys()
        .map(|key| alphabet.capital(key).to_string())
        .collect();
    html! {
        <div class="field">
            <label for="alphabet">{ words.create_alphabet(props.is_guessed) }</label>
            <Select id="alphabet" options={(*named).clone()} value={alphabet.language()}
                described_by="keys" {on_pick} />
            <span id="keys" class="note" translate="no" lang={alphabet.language()}>{ keys.join(" ") }</span>
        </div>
    }
}
