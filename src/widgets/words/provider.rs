//! The language, as a context.

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::Words;
use super::translation::Translation;
use crate::browser::downloads::{self, Fetching};
use crate::browser::{events, page};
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
    /// Goes on without the language that is missing.
    pub do_without: Callback<()>,
}

enum Answer {
    Here(Words),
    /// Only the update that is waiting has them.
    AfterUpdate,
    Missing,
}

/// Shows its children once their words are here.
#[component]
pub fn WordsProvider(props: &ChildrenProps) -> Html {
    let store = use_store();
    // `web/language.js` has picked the first of the browser's languages that we have.
    let preferred = || Language::of(&page::marked("data-preferred")?);
    let chosen = store.settings.chosen::<Language>();
    let kept = chosen.or_else(preferred).unwrap_or(Language::ENGLISH);
    let (picked, tries) = (use_state_eq(|| None), use_state(|| 0));
    let wanted = picked.unwrap_or(kept);
    let (words, missing) = (use_state_eq(|| None), use_state_eq(|| None));
    let last_good = use_mut_ref(|| chosen);

    let (held, failed, unkept) = (words.clone(), missing.clone(), picked.clone());
    use_effect_with((wanted, *tries), move |_| {
        let fetching = request(wanted, *failed == Some(wanted), move |answer| {
            let is_missing = matches!(answer, Answer::Missing);
            if !is_missing {
                last_good.replace(unkept.or(chosen));
                if let Some(language) = *unkept {
                    store.write(|store| store.choose(language));
                    unkept.set(None);
                }
            } else if unkept.is_none() && chosen != *last_good.borrow() && !page::is_hidden() {
                // An import has chosen it. Left in storage, it would make the next start English.
                store.write(|store| match *last_good.borrow() {
                    Some(before) => store.choose(before),
                    None => store.forget_choice::<Language>(),
                });
            }
            failed.set(is_missing.then_some(wanted));
            held.set(Some(match answer {
                Answer::Here(words) => words,
                _ => (*held).clone().unwrap_or_else(Words::english),
            }));
        });
        move || drop(fetching)
    });
    use_effect_with(((*words).clone(), kept), |(words, kept)| {
        if let Some(words) = words {
            page::mark("lang", Some(words.tag()));
            page::mark("data-language", Some(kept.tag));
            events::announce("parlour:language");
        }
    });

    let pick = use_callback((picked.setter(), tries), |language, (picked, tries)| {
        picked.set(Some(language));
        tries.set(**tries + 1);
    });
    let do_without = use_callback(
        (picked.setter(), missing.setter()),
        |(), (picked, missing)| {
            picked.set(None);
            missing.set(None);
        },
    );
    let is_shown = |words: &Words| words.tag() == wanted.tag;
    let is_missing = *missing == Some(wanted) && !words.as_ref().is_some_and(is_shown);
    let try_again = use_callback(
        (pick.clone(), is_missing.then_some(wanted)),
        |_, (pick, missing)| {
            if let Some(language) = missing {
                pick.emit(*language);
            }
        },
    );
    use_listener("online", try_again.clone());
    // The notice may be of an update, which has the language that this build no longer can get.
    use_listener("parlour:notice", try_again);
    html! {
        if let Some(words) = &*words {
            <ContextProvider<Words> context={words.clone()}>
                <ContextProvider<Choice> context={Choice { wanted, is_missing, pick, do_without }}>
                    { props.children.clone() }
                </ContextProvider<Choice>>
            </ContextProvider<Words>>
        }
    }
}

/// Reports for as long as the result is held. English is in the app, so it is reported at once.
fn request(
    language: Language,
    is_retry: bool,
    report: impl Fn(Answer) + 'static,
) -> Option<Fetching> {
    if language.tag == Language::ENGLISH.tag {
        report(Answer::Here(Words::english()));
        return None;
    }
    Some(downloads::words(language.tag, is_retry, move |json| {
        report(match json.map(|json| Translation::of(language.tag, json)) {
            Some(Some(translation)) => Answer::Here(Words::translated(translation)),
            Some(None) => Answer::AfterUpdate,
            None => Answer::Missing,
        });
    }))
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
        let keep = move |answer| {
            lexicon.set(match answer {
                Answer::Here(words) => Some(words.lexicon()),
                Answer::AfterUpdate | Answer::Missing => None,
            });
        };
        let its = Language::ALL.iter().find(is_its);
        let fetching = its.and_then(|&language| request(language, false, keep));
        move || drop(fetching)
    });
    (*lexicon).clone()
}

#[hook]
pub fn use_words() -> Words {
    use_context().expect("every page is inside the WordsProvider")
}

#[hook]
pub fn use_language() -> Choice {
    use_context().expect("every page is inside the WordsProvider")
}
