//! Choosing the language.

use yew::prelude::*;

use crate::rules::language::Language;
use crate::widgets::words::{use_language, use_words};
use crate::widgets::{Art, Select};

/// The globe, and each language's own name, help somebody who can read nothing else on the page.
#[component]
pub fn LanguageField() -> Html {
    let (words, choice) = (use_words(), use_language());
    let on_pick = use_callback(choice.clone(), |tag: String, choice| {
        if let Some(language) = Language::of(&tag) {
            choice.pick(language);
        }
    });
    let options: Vec<_> = Language::ALL
        .iter()
        .map(|each| (each.tag.into(), each.name.into()))
        .collect();
    html! {
        <div class="language">
            <label for="language">
                <Art class="icon" name="whole-world" />
                <span>{ words.language_setting() }</span>
            </label>
            <Select id="language" {options} value={choice.wanted.tag} are_languages=true {on_pick} />
        </div>
    }
}
