//! The choice of an alphabet, with its keys.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::intl::Named;
use crate::rules::alphabet::Alphabet;
use crate::ui::words::use_words;

#[derive(Properties, PartialEq)]
pub struct AlphabetFieldProps {
    pub alphabet: Alphabet,
    #[prop_or_default]
    pub is_guessed: bool,
    pub on_pick: Callback<Alphabet>,
}

#[component]
pub fn AlphabetField(props: &AlphabetFieldProps) -> Html {
    let (words, field, alphabet) = (use_words(), use_node_ref(), props.alphabet);
    let named = use_memo(words.clone(), |words| {
        let languages = Alphabet::all().map(Alphabet::language);
        let mut named: Vec<_> = languages
            .map(|language| (language, words.name(Named::Language, language)))
            .collect();
        let order = words.order();
        named.sort_unstable_by(|(_, one), (_, other)| order(one, other));
        named
    });
    // A `select` that has been used no longer follows its options' attributes.
    use_effect_with((field.clone(), alphabet), |(field, alphabet)| {
        if let Some(field) = field.cast::<HtmlSelectElement>() {
            field.set_value(alphabet.language());
        }
    });
    let onchange = props.on_pick.reform(move |event: Event| {
        Alphabet::of(&event.target_unchecked_into::<HtmlSelectElement>().value())
            .unwrap_or(alphabet)
    });
    let keys: Vec<_> = alphabet
        .keys()
        .map(|key| alphabet.capital(key).to_string())
        .collect();
    html! {
        <div class="field">
            <label for="alphabet">{ words.create_alphabet(props.is_guessed) }</label>
            <select ref={field} id="alphabet" data-testid="alphabet" aria-describedby="keys" {onchange}>
                for (language, name) in named.iter() {
                    <option value={*language} selected={*language == alphabet.language()}>{ name }</option>
                }
            </select>
            <span id="keys" class="note" translate="no" lang={alphabet.language()}>{ keys.join(" ") }</span>
        </div>
    }
}
