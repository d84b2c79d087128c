//! No edit loses a list.

use std::rc::Rc;

use yew::Reducible;

use super::reducer::{Edit, Editing};
use crate::link::{Link, Route, Shared};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::list::{Choices, Separator};
use crate::rules::sets::{Entry, WordSet};

fn after(edits: impl IntoIterator<Item = Edit>) -> Rc<Editing> {
    let blank = Rc::new(Editing::new(1, None));
    edits.into_iter().fold(blank, Editing::reduce)
}

fn typed(text: &str) -> Edit {
    Edit::Words(text.into())
}

fn spanish() -> WordSet {
    WordSet::new(
        "Semana 3",
        Alphabet::of("es").unwrap(),
        vec![Entry::new("sol", "sun"), Entry::new("mar", "")],
    )
}

fn address() -> String {
    let route = Route::Play(Link::new(Shared::Words(spanish())).code);
    format!("https://example.org/{}", route.href())
}

fn entries(editing: &Editing) -> Vec<(String, String)> {
    let entries = editing.draft.read(&[]).set.entries.into_iter();
    entries.map(|entry| (entry.word, entry.clue)).collect()
}

fn peru() -> Edit {
    let entries = vec![Entry {
        country: Code::parse("PE"),
        ..Entry::new("Peru", "")
    }];
    Edit::Add {
        alphabet: Alphabet::ENGLISH,
        entries,
        title: String::new(),
    }
}

#[test]
fn a_link_in_an_empty_box_opens_its_set() {
    let editing = after([typed(&format!("Try this: {}.", address()))]);
    assert_eq!((editing.draft.read(&[]).set, editing.id), (spanish(), 1));
}

#[test]
fn a_link_pasted_anywhere_in_a_list_leaves_the_text_as_it_is() {
    let list = "cat\ndog, owl";
    for place in 0..=list.len() {
        let pasted = [&list[..place], &address(), &list[place..]].concat();
        assert_eq!(after([typed(list), typed(&pasted)]).draft.words, pasted);
    }
    let pasted = format!("cat {}", address());
    assert_eq!(
        after([typed("cat "), typed(&pasted), typed(&format!("{pasted} "))])
            .draft
            .words
            .trim(),
        pasted
    );
}

#[test]
fn a_link_in_a_list_can_give_way_to_its_words() {
    let editing = after([
        typed("cat\ndog"),
        typed(&format!("cat\n{}\ndog", address())),
        Edit::TakeLink,
    ]);
    let words: Vec<_> = entries(&editing)
        .into_iter()
        .map(|(word, clue)| word + &clue)
        .collect();
    assert_eq!(words, ["cat", "dog", "solsun", "mar"]);
}

#[test]
fn a_list_that_takes_the_place_of_another_is_a_new_draft_with_no_choices() {
    let choices = Choices {
        separator: Some(Separator::Nothing),
        ..Choices::default()
    };
    let file = Edit::File {
        text: "sol".into(),
        title: String::new(),
    };
    for edit in [typed("sol\nmar"), typed(""), typed(&address()), file] {
        let editing = after([typed("cat\ndog\nowl"), Edit::Choices(choices), edit]);
        assert!(editing.id != 1 && editing.has_replaced);
        assert_eq!(editing.draft.choices, Choices::default());
    }
}

#[test]
fn typing_and_deleting_stay_in_one_draft() {
    let texts = [
        "c",
        "ca",
        "c",
        "",
        "cat\ndog\nowl",
        "cat\nowl",
        "cat\nowl\nhen",
        "cot\nowl\nhen",
    ];
    assert_eq!(after(texts.map(typed)).id, 1);
}

#[test]
fn adding_countries_keeps_the_text_and_how_it_was_read() {
    for list in [
        "cat, dog, owl",
        "Nr.;Wort;Bedeutung\n1;Hund;dog",
        "cat: purrs\n",
        "cat,purrs\ndog,barks",
        "R2*D2",
    ] {
        let (before, editing) = (after([typed(list)]), after([typed(list), peru(), peru()]));
        assert!(editing.draft.words.starts_with(list), "{list}");
        assert_eq!(
            entries(&editing),
            [entries(&before), vec![("Peru".into(), String::new())]].concat()
        );
    }
}

#[test]
fn only_a_word_that_was_added_as_a_country_is_one() {
    let set = after([typed("China\nturkey"), peru()]).draft.read(&[]).set;
    let countries: Vec<_> = set.entries.iter().map(|entry| entry.country).collect();
    assert_eq!(countries, [None, None, Code::parse("PE")]);
}

#[test]
fn a_link_takes_neither_a_typed_title_nor_an_earlier_address_with_it() {
    assert_eq!(
        after([Edit::Title("Mine".into()), typed(&address())])
            .draft
            .title,
        "Mine"
    );

    let list = "web\tsee http://x\ncat\n";
    let pasted = format!("{list}{}", address().replace("https://", ""));
    assert!(
        after([typed(list), typed(&pasted), Edit::TakeLink])
            .draft
            .words
            .starts_with(list)
    );
}
