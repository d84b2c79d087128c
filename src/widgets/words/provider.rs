//! The language, as a context.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::Words;
use super::translation::Translation;
use crate::browser::{events, files, page};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Lexicon;
use crate::rules::language::Language;
use crate::widgets::hooks::use_listener;
use crate::widgets::store::use_store;

/// Which language is wanted, and how fetching it went.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub wanted: Language,
    /// The wanted language failed to load, so the previous one stays (English, at the start).
    pub is_missing: bool,
    /// Picks a language. It is saved only once it has loaded, so that it works offline next time.
    pub pick: Callback<Language>,
}

/// Shows its children once their words are here.
#[component]
pub fn WordsProvider(props: &ChildrenProps) -> Html {
    let store = use_store();
    // `web/language.js` has picked the first of the browser's languages that we have.
    let preferred = *use_memo((), |()| Language::of(&page::marked("data-preferred")?));
    let (picked, tries) = (use_state_eq(|| None), use_state(|| 0));
    let wanted = picked
        .or(store.settings.chosen())
        .or(preferred)
        .unwrap_or(Language::ENGLISH);
    let (words, missing) = (use_state_eq(|| None), use_state_eq(|| None));

    let (held, set_missing, unkept) = (words.clone(), missing.setter(), picked.clone());
    use_effect_with((wanted, *tries), move |_| {
        request(wanted, move |arrived| {
            if arrived.is_some() && unkept.is_some() {
                store.write(|store| store.choose(wanted));
                unkept.set(None);
            }
            set_missing.set(arrived.is_none().then_some(wanted));
            held.set(
                arrived
                    .or((*held).clone())
                    .or_else(|| Some(Words::english())),
            );
        })
    });
    use_effect_with((*words).clone(), |words| {
        if let Some(words) = words {
            page::mark("lang", Some(words.tag()));
            events::announce("parlour:language");
        }
    });

    let pick = use_callback((picked.setter(), tries), |language, (picked, tries)| {
        picked.set(Some(language));
        tries.set(**tries + 1);
    });
    let is_missing = *missing == Some(wanted);
    let try_again = use_callback(
        (pick.clone(), is_missing.then_some(wanted)),
        |_, (pick, missing)| {
            if let Some(language) = missing {
                pick.emit(*language);
            }
        },
    );
    use_listener("online", try_again);
    html! {
        if let Some(words) = &*words {
            <ContextProvider<Words> context={words.clone()}>
                <ContextProvider<Choice> context={Choice { wanted, is_missing, pick }}>
                    { props.children.clone() }
                </ContextProvider<Choice>>
            </ContextProvider<Words>>
        }
    }
}

/// Reports a language's words, or `None` if they don't arrive. The returned closure cancels that.
fn request(language: Language, report: impl FnOnce(Option<Words>) + 'static) -> impl FnOnce() {
    let is_wanted = Rc::new(Cell::new(true));
    let is_still_wanted = is_wanted.clone();
    if language.tag == Language::ENGLISH.tag {
        report(Some(Words::english()));
    } else {
        spawn_local(async move {
            let arrived = fetch(language).await;
            if is_still_wanted.get() {
                report(arrived);
            }
        });
    }
    move || is_wanted.set(false)
}

/// The countries of the language that has this alphabet, once they are here.
#[hook]
pub fn use_lexicon_of(alphabet: Option<Alphabet>) -> Option<Lexicon> {
    let lexicon = use_state_eq(|| None);
    use_effect_with((alphabet, lexicon.setter()), |(alphabet, lexicon)| {
        let is_its = |language: &&Language| {
            language.tag.split('-').next() == alphabet.map(Alphabet::language)
        };
        let lexicon = lexicon.clone();
        let keep = move |words: Option<Words>| lexicon.set(words.map(|words| words.lexicon()));
        let call_off = Language::ALL
            .iter()
            .find(is_its)
            .map(|&language| request(language, keep));
        move || call_off.into_iter().for_each(|call_off| call_off())
    });
    (*lexicon).clone()
}

async fn fetch(language: Language) -> Option<Words> {
    let json = files::fetch(&page::translation(language.tag)).await?;
    Translation::parse(&json).map(Words::translated)
}

#[hook]
pub fn use_words() -> Words {
    use_context().expect("every page is inside the WordsProvider")
}

#[hook]
pub fn use_language() -> Choice {
    use_context().expect("every page is inside the WordsProvider")
}
