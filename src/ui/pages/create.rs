//! Your own words: a list in, a link out, and a preview of what was understood.

use yew::prelude::*;

use super::lost::link_error;
use super::settings::DRAWINGS;
use crate::browser::{self, events, page};
use crate::link::{Route, Shared};
use crate::rules::countries::{Continent, Country};
use crate::rules::hangman::Chances;
use crate::rules::rng::Rng;
use crate::rules::words::{
    Drawing, Entry, Fault, MAX_CLUE, MAX_TITLE, MAX_WORD, MAX_WORDS, Problem, WordSet, read_list,
    write_list,
};
use crate::store::{Draft, Setting};
use crate::ui::names::{self, counted};
use crate::ui::store_handle::PageProps;
use crate::ui::widgets::{Share, button, element, frame, link, link_field, on_click, radios, text};

#[derive(Clone)]
enum Edit {
    Title(String),
    Words(String),
    AddContinent(Continent, u64),
    Chances(usize),
    Drawing(usize),
}

#[component]
pub fn Create(props: &PageProps) -> Html {
    let store = props.store.clone();
    let state = use_mut_ref(|| {
        let blank = Draft {
            title: String::new(),
            words: String::new(),
            chances: Chances::USUAL,
            drawing: store.setting(),
        };
        store.read().draft().unwrap_or(blank)
    });
    let draft = state.borrow().clone();
    let send = Callback::from(move |edit| {
        apply(edit, &mut state.borrow_mut());
        store.write().keep_draft(&state.borrow());
    });
    frame(
        "sheet wide hangman",
        "Your own words",
        Html::default(),
        &[element(
            "div",
            "columns create",
            &[form(&draft, &send), outcome(&draft)],
        )],
    )
}

fn apply(edit: Edit, draft: &mut Draft) {
    match edit {
        Edit::Title(title) => draft.title = title,
        Edit::Chances(place) => draft.chances = Chances::VALUES[place],
        Edit::Drawing(place) => draft.drawing = Drawing::VALUES[place],
        Edit::AddContinent(continent, seed) => add_continent(continent, seed, draft),
        Edit::Words(words) => match Shared::find(&words) {
            Some(Ok(Shared::Words(set))) => {
                let chances = Chances::new(set.chances).unwrap_or(draft.chances);
                *draft = Draft {
                    words: write_list(&set.entries),
                    title: set.title,
                    chances,
                    drawing: set.drawing,
                };
            }
            _ => draft.words = words,
        },
    }
}

/// Shuffled, because in alphabetical order each country would give the next away.
fn add_continent(continent: Continent, seed: u64, draft: &mut Draft) {
    let list = read_list(&browser::composed(&draft.words));
    if list.problems.is_empty() {
        // A list on one line, with commas, becomes one a line like the names that follow.
        draft.words = write_list(&list.entries);
    }
    let is_new = |country: &Country| {
        list.entries
            .iter()
            .all(|entry| entry.word != country.name())
    };
    let mut countries: Vec<_> = Country::all()
        .filter(|country| country.continent() == continent && is_new(country))
        .collect();
    let mut rng = Rng::new(seed);
    while !countries.is_empty() {
        if draft.words.bytes().last().is_some_and(|last| last != b'\n') {
            draft.words.push('\n');
        }
        draft.words += countries.swap_remove(rng.below(countries.len())).name();
    }
    if draft.title.is_empty() {
        draft.title = names::continent(continent).into();
    }
}

fn form(draft: &Draft, send: &Callback<Edit>) -> Html {
    let on_title = send.reform(|event: InputEvent| Edit::Title(events::typed_text(&event)));
    let on_words = send.reform(|event: InputEvent| Edit::Words(events::typed_text(&event)));
    let continents = Continent::ALL.map(|continent| {
        button(
            "button small",
            "add-continent",
            names::continent(continent),
            on_click(send, Edit::AddContinent(continent, browser::seed())),
        )
    });
    let chances = Chances::VALUES
        .iter()
        .position(|&chances| chances == draft.chances)
        .unwrap_or_default();
    element(
        "div",
        "card",
        &[
            text(
                "p",
                "",
                "Make a Hangman set for a class or a friend. It all travels in one link.",
            ),
            element(
                "label",
                "field",
                &[
                    "Words, one a line".into(),
                    html! {
                        <textarea data-testid="words" rows="8" value={draft.words.clone()} oninput={on_words}
                            placeholder="volcano: it erupts\nglacier\ncoral reef" spellcheck="false" autocapitalize="off" />
                    },
                    text(
                        "span",
                        "note",
                        "Up to 100. A clue may follow a colon or a tab. Paste from a spreadsheet, or paste one of your links to edit it.",
                    ),
                ],
            ),
            element(
                "fieldset",
                "row",
                &[
                    &[text("legend", "", "Add the countries of")],
                    &continents[..],
                ]
                .concat(),
            ),
            element(
                "label",
                "field",
                &[
                    "Title".into(),
                    html! { <input type="text" data-testid="title" value={draft.title.clone()} oninput={on_title} /> },
                ],
            ),
            radios(
                "Chances",
                Chances::NAMES,
                chances,
                &send.reform(Edit::Chances),
            ),
            radios(
                "Drawing",
                &DRAWINGS,
                draft.drawing as usize,
                &send.reform(Edit::Drawing),
            ),
        ],
    )
}

/// There is no link while anything is wrong, so that no word is ever left out unnoticed.
fn outcome(draft: &Draft) -> Html {
    let list = read_list(&browser::composed(&draft.words));
    let title = browser::composed(&draft.title);
    let mut problems: Vec<Html> = match Shared::find(&draft.words) {
        Some(Err(error)) => vec![text("li", "", link_error(error))],
        Some(Ok(_)) => vec![text(
            "li",
            "",
            "That link is a challenge. Only a set of words can be edited.",
        )],
        None => list
            .problems
            .iter()
            .map(|problem| text("li", "", &problem_in_words(problem)))
            .collect(),
    };
    if title.chars().count() > MAX_TITLE {
        problems.push(text(
            "li",
            "",
            &format!("The title is over {MAX_TITLE} characters."),
        ));
    }
    let status = match (list.entries.len(), problems.is_empty()) {
        (_, false) => "Mend this, and your link appears:".into(),
        (0, true) => "Your link appears here as you type.".into(),
        (count, true) => counted(
            count,
            "# word is ready to play.",
            "# words are ready to play.",
        ),
    };
    let preview: Vec<Html> = list.entries.iter().map(preview_line).collect();
    let is_ready = problems.is_empty() && !list.entries.is_empty();
    let set = WordSet {
        title,
        chances: draft.chances.count(),
        drawing: draft.drawing,
        entries: list.entries,
    };
    let route = is_ready.then(|| Route::Play(Shared::Words(set).code()));
    let address = route
        .as_ref()
        .map(|route| page::address_of(&route.href()))
        .unwrap_or_default();

    element(
        "div",
        "card",
        &[
            html! { <div role="status" data-testid="feedback">{ text("p", "", &status) }{ element("ul", "problems", &problems) }</div> },
            link_field("link", "Your link", &address),
            route
                .map(|route| {
                    element(
                        "div",
                        "row",
                        &[
                            html! { <Share text={address} /> },
                            link("button", &route, "Try it"),
                        ],
                    )
                })
                .unwrap_or_default(),
            element("ol", "preview", &preview),
        ],
    )
}

fn preview_line(entry: &Entry) -> Html {
    element(
        "li",
        "",
        &[
            text("b", "", &entry.word),
            " ".into(),
            text("bdi", "", &entry.clue),
        ],
    )
}

fn problem_in_words(problem: &Problem) -> String {
    let Problem { line, text, fault } = problem;
    let why = match fault {
        Fault::TextTooBig => {
            return format!("That is far too much text. A set holds up to {MAX_WORDS} words.");
        }
        Fault::Unplayable(character) => format!("“{character}” can’t be played with A to Z."),
        Fault::NoLetter => "It has no letter to find.".into(),
        Fault::WordTooLong => format!("It is over {MAX_WORD} characters."),
        Fault::ClueTooLong => format!("Its clue is over {MAX_CLUE} characters."),
        Fault::TooManyWords => format!("From here on is past the limit of {MAX_WORDS} words."),
    };
    format!("Line {line}, “{text}”: {why}")
}
