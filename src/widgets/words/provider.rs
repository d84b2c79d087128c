//! The language, as a context.

use std::rc::Rc;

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
    words: Words,
    pub wanted: Language,
    /// The wanted language failed to load, so the previous one stays (English, at the start).
    pub is_missing: bool,
    dispatcher: UseReducerDispatcher<Loading>,
}

impl Choice {
    /// A language is saved only once it has loaded, so that it works offline next time.
    pub fn pick(&self, language: Language) {
        self.dispatcher.dispatch(Action::Pick(language));
    }

    /// Goes on without the language that is missing.
    pub fn do_without(&self) {
        self.dispatcher.dispatch(Action::DoWithout);
    }
}

#[derive(Clone, Default, PartialEq)]
struct Loading {
    /// `None` until the first language has come or failed.
    words: Option<Words>,
    /// The player's choice, until it is saved.
    picked: Option<Language>,
    tries: u32,
    missing: Option<Language>,
}

enum Action {
    Pick(Language),
    DoWithout,
    Answered(Language, Answer),
}

impl Reducible for Loading {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = (*self).clone();
        match action {
            Action::Pick(language) => (next.picked, next.tries) = (Some(language), self.tries + 1),
            Action::DoWithout => (next.picked, next.missing) = (None, None),
            Action::Answered(language, answer) => {
                match answer {
                    Answer::Here(words) => {
                        (next.words, next.picked, next.missing) = (Some(words), None, None)
                    }
                    Answer::AfterUpdate => (next.picked, next.missing) = (None, None),
                    Answer::Missing => next.missing = Some(language),
                }
                next.words.get_or_insert_with(Words::english);
            }
        }
        Rc::new(next)
    }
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
    let loading = use_reducer_eq(Loading::default);
    let (picked, dispatcher) = (loading.picked, loading.dispatcher());
    let wanted = picked.unwrap_or(kept);
    let has_failed = loading.missing == Some(wanted);
    let last_good = use_mut_ref(|| chosen);

    use_effect_with((wanted, loading.tries), move |_| {
        let fetching = request(wanted, has_failed, move |answer| {
            if !matches!(answer, Answer::Missing) {
                last_good.replace(picked.or(chosen));
                if let Some(language) = picked {
                    store.write(|store| store.choose(language));
                }
            } else if picked.is_none() && chosen != *last_good.borrow() && !page::is_hidden() {
                // An import has chosen it. Left in storage, it would make the next start English.
                store.write(|store| match *last_good.borrow() {
                    Some(before) => store.choose(before),
                    None => store.forget_choice::<Language>(),
                });
            }
            dispatcher.dispatch(Action::Answered(wanted, answer));
        });
        move || drop(fetching)
    });
    use_effect_with((loading.words.clone(), kept), |(words, kept)| {
        if let Some(words) = words {
            page::mark("lang", Some(words.tag()));
            page::mark("data-language", Some(kept.tag));
            events::announce("parlour:language");
        }
    });

    let choice = loading.words.clone().map(|words| Choice {
        is_missing: has_failed && words.tag() != wanted.tag,
        words,
        wanted,
        dispatcher: loading.dispatcher(),
    });
    let missing = choice.clone().filter(|choice| choice.is_missing);
    let try_again = Callback::from(move |_| missing.iter().for_each(|choice| choice.pick(wanted)));
    use_listener("online", try_again.clone());
    // The notice may be of an update, which has the language that this build no longer can get.
    use_listener("parlour:notice", try_again);
    html! {
        if let Some(context) = choice {
            <ContextProvider<Choice> {context}>{ props.children.clone() }</ContextProvider<Choice>>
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
    use_language().words
}

#[hook]
pub fn use_language() -> Choice {
    use_context().expect("every page is inside the WordsProvider")
}
