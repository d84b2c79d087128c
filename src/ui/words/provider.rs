//! The language, as a context.

use wasm_bindgen_futures::spawn_local;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::Words;
use super::translation::Translation;
use crate::browser::{files, page};

/// Shows its children once their words are here. If a translation doesn't arrive, English does.
#[component]
pub fn WordsProvider(props: &ChildrenProps) -> Html {
    let words = use_state(|| None);
    use_effect_with(words.setter(), |words| {
        let words = words.clone();
        match page::translation() {
            None => words.set(Some(Words::english())),
            Some(address) => spawn_local(async move { words.set(Some(fetch(&address).await)) }),
        }
    });

    html! {
        if let Some(words) = &*words {
            <ContextProvider<Words> context={words.clone()}>
                { props.children.clone() }
            </ContextProvider<Words>>
        }
    }
}

async fn fetch(address: &str) -> Words {
    let json = files::fetch(address).await.unwrap_or_default();
    let Some(translation) = Translation::parse(&json) else {
        return Words::english();
    };
    page::mark("lang", Some(&translation.tag));
    Words::translated(translation)
}

#[hook]
pub fn use_words() -> Words {
    use_context().expect("every page is inside the WordsProvider")
}
