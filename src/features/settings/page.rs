//! Settings, erasing everything, and the credits.

use yew::prelude::*;

use super::language::LanguageField;
use super::offline::Offline;
use crate::games::rps::ForgetMe;
use crate::link::Route;
use crate::store::{Shortcuts, Store};
use crate::widgets::hooks::use_autofocus;
use crate::widgets::place::use_place;
use crate::widgets::store::use_store;
use crate::widgets::use_reveal;
use crate::widgets::words::use_words;
use crate::widgets::{Frame, SoundFields, radios};

#[component]
pub fn SettingsPage() -> Html {
    use_place();
    let (store, words) = (use_store(), use_words());
    let settings = &store.settings;
    let theme = radios(
        words.theme_setting(),
        settings.get(),
        |theme| words.theme_name(theme),
        &store.on_choose(),
    );
    let drawing = radios(
        words.drawing_setting(),
        settings.get(),
        |drawing| words.drawing_name(drawing),
        &store.on_choose(),
    );
    let shortcuts = radios(
        words.shortcuts_setting(),
        settings.get(),
        |Shortcuts(is_on)| words.switch(is_on),
        &store.on_choose(),
    );
    html! {
        <Frame title={words.settings()}>
            <main class="sheet">
                <div class="card">
                    <LanguageField />
                    { theme }
                    { drawing }
                    <SoundFields />
                    { shortcuts }
                    <p class="note">{ words.shortcuts_explained() }</p>
                </div>
                <section class="card">
                    <h2>{ words.your_data() }</h2>
                    <a href={Route::Transfer.href()}>{ words.export_or_import() }</a>
                    <ForgetMe />
                    <Erase />
                </section>
                <Offline />
                <Credits />
            </main>
        </Frame>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Erasing {
    NotAsked,
    Asking,
    Kept,
    Done,
}

#[component]
fn Erase() -> Html {
    let (store, words) = (use_store(), use_words());
    let step = use_state(|| Erasing::NotAsked);
    let question = use_reveal(*step == Erasing::Asking);
    let keep = use_autofocus(*step == Erasing::Asking);
    let ask = use_autofocus(matches!(*step, Erasing::Kept | Erasing::Done));
    let go = use_callback((store, step.setter()), |next, (store, step)| {
        if next == Erasing::Done {
            store.write(Store::erase_everything);
        }
        step.set(next);
    });

    let status = match *step {
        Erasing::NotAsked => None,
        Erasing::Asking => Some(words.erase_question()),
        Erasing::Kept => Some(words.erase_cancelled()),
        Erasing::Done => Some(words.erase_done()),
    };
    html! {
        <div ref={question} class="stack">
            <p role="status">{ status }</p>
            <div class="row">
                // "Keep" appears where "Erase everything" was, so a double tap erases nothing.
                if *step == Erasing::Asking {
                    <button ref={keep} class="button" type="button" data-testid="erase-cancel"
                        onclick={go.reform(|_| Erasing::Kept)}>
                        { words.erase_cancel() }
                    </button>
                    <button class="button danger" type="button" data-testid="erase-confirm"
                        onclick={go.reform(|_| Erasing::Done)}>
                        { words.erase_confirm() }
                    </button>
                } else {
                    <button ref={ask} class="button danger" type="button" data-testid="erase"
                        onclick={go.reform(|_| Erasing::Asking)}>
                        { words.erase() }
                    </button>
                }
            </div>
        </div>
    }
}

#[component]
fn Credits() -> Html {
    let words = use_words();
    let credits = [
        words.credit_names(),
        words.credit_populations(),
        words.credit_capitals(),
        words.credit_borders(),
        words.credit_places(),
        words.credit_flags(),
        words.credit_pictures(),
        words.credit_throws(),
        words.credit_translations(),
    ];
    html! {
        <section class="card credits">
            <h2>{ words.about_title() }</h2>
            <p>{ words.about_privacy() }</p>
            <p>{ words.about_countries() }</p>
            <ul>
                for credit in credits {
                    <li>{ credit }</li>
                }
            </ul>
            <a href="NOTICES.txt">{ words.licences() }</a>
            <p class="note" data-testid="version">
                { words.about_version(env!("CARGO_PKG_VERSION")) }
            </p>
        </section>
    }
}
