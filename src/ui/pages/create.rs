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
use crate::ui::markup::{El, el};
use crate::ui::names::{self, counted};
use crate::ui::store_handle::PageProps;
use crate::ui::widgets::{button, frame, link, link_field, radios, share, text_field};

const HOW: &str = "Up to 100. A clue may follow a colon or a tab. Paste from a spreadsheet, or paste \
    one of your links to edit it.";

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
    let (status, outcome) = outcome(&draft);
    let columns = el("div.columns.create")
        .child(form(&draft, status, &send))
        .child(outcome);
    frame(
        "Your own words",
        None,
        el("main.sheet.wide.hangman").child(columns),
    )
    .into()
}

fn apply(edit: Edit, draft: &mut Draft) {
    match edit {
        Edit::Title(title) => draft.title = title,
        Edit::Chances(place) => draft.chances = Chances::VALUES[place],
        Edit::Drawing(place) => draft.drawing = Drawing::VALUES[place],
        Edit::AddContinent(continent, seed) => add_continent(continent, seed, draft),
        Edit::Words(words) => match Shared::find(&words) {
            // Only in an otherwise empty box, or it would take the place of what was typed.
            Some(Ok(Shared::Words(set))) if !is_added_to(&draft.words, &words) => {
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

/// Whether the edit kept a list and added to either end of it.
fn is_added_to(before: &str, after: &str) -> bool {
    let kept = before.trim_ascii();
    !kept.is_empty()
        && (after.starts_with(kept) || after.ends_with(kept))
        && !kept.starts_with("http")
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

fn form(draft: &Draft, status: El, send: &Callback<Edit>) -> El {
    let oninput = send.reform(|event: InputEvent| Edit::Words(events::typed_text(&event)));
    let words = html! {
        <textarea data-testid="words" rows="8" spellcheck="false" autocapitalize="off"
            placeholder="volcano: it erupts\nglacier\ncoral reef" value={draft.words.clone()} {oninput} />
    };
    let mut continents = el("fieldset.row").child(el("legend").text("Add the countries of"));
    for &continent in &Continent::ALL {
        let add = button("button.button.small", "add-continent").text(names::continent(continent));
        continents =
            continents.child(add.sends(send, Edit::AddContinent(continent, browser::seed())));
    }
    let chances = Chances::VALUES
        .iter()
        .position(|&chances| chances == draft.chances);
    el("div.card")
        .child(
            el("p").text("Make a Hangman set for a class or a friend. It all travels in one link."),
        )
        .child(
            el("label.field")
                .text("Words, one a line")
                .child(words.into())
                .child(el("span.note").text(HOW)),
        )
        .child(status)
        .child(continents)
        .child(el("label.field").text("Title").child(text_field(
            "title",
            &draft.title,
            send.reform(Edit::Title),
        )))
        .child(radios(
            "Chances",
            Chances::NAMES,
            chances.unwrap_or_default(),
            &send.reform(Edit::Chances),
        ))
        .child(radios(
            "Drawing",
            &DRAWINGS,
            draft.drawing as usize,
            &send.reform(Edit::Drawing),
        ))
}

/// What was understood, to stand under the words, and the link with its preview.
/// There is no link while anything is wrong, so that no word is ever left out unnoticed.
fn outcome(draft: &Draft) -> (El, El) {
    let list = read_list(&browser::composed(&draft.words));
    let title = browser::composed(&draft.title);
    let problems = problems(&draft.words, &list.problems, &title);
    let is_ready = problems.is_empty() && !list.entries.is_empty();
    let status = match is_ready {
        true => counted(
            list.entries.len(),
            "# word is ready to play.",
            "# words are ready to play.",
        ),
        false if problems.is_empty() => "Your link appears as you type.".into(),
        false => "Mend this, and your link appears:".into(),
    };
    let problems = problems.iter().fold(el("ul.problems"), |list, problem| {
        list.child(el("li").text(problem))
    });
    let mut preview = el("ol.preview");
    for Entry { word, clue } in &list.entries {
        preview = preview.child(
            el("li")
                .child(el("b").text(word))
                .text(" ")
                .child(el("bdi").text(clue)),
        );
    }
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

    let status = el("div")
        .announced()
        .test_id("feedback")
        .child(el("p").text(status))
        .child(problems);
    let result = el("div.card")
        .child(link_field("link", "Your link", &address))
        .maybe(route.map(|route| {
            el("div.row")
                .child(share(address))
                .child(link("a.button", &route).text("Try it"))
        }))
        .child(preview);
    (status, result)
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

fn problems(words: &str, in_list: &[Problem], title: &str) -> Vec<String> {
    let mut problems = Vec::new();
    match Shared::find(words) {
        Some(Err(error)) => problems.push(link_error(error).into()),
        Some(Ok(Shared::Words(_))) => {
            problems.push("To edit that link, paste it into an empty box.".into())
        }
        Some(Ok(_)) => {
            problems.push("That link is a challenge. Only a set of words can be edited.".into())
        }
        None => in_list
            .iter()
            .for_each(|problem| problems.push(problem_in_words(problem))),
    }
    if title.chars().count() > MAX_TITLE {
        problems.push(format!("The title is over {MAX_TITLE} characters."));
    }
    problems
}
