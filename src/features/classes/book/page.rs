//! The markbook from top to bottom.

use std::rc::Rc;

use yew::prelude::*;

use super::class_form::ClassForm;
use super::names::{missing, near_names};
use super::paste::PasteBox;
use super::pupil::PupilDialog;
use super::table::{BookTable, rows};
use crate::browser::{self, clock};
use crate::features::classes::download::Download;
use crate::features::classes::hardest::hardest_card;
use crate::features::classes::reading::all_results;
use crate::features::classes::saved::{SavedClass, classes};
use crate::features::classes::undo::use_undo;
use crate::link::Route;
use crate::rules::markbook::{Book, Class, classes_of, hardest};
use crate::rules::sorting;
use crate::widgets::place::{use_place, use_place_state};
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::use_words;
use crate::widgets::{Frame, chips};

#[component]
pub fn Markbook() -> Html {
    use_place();
    let (store, words) = (use_store(), use_words());
    let all = use_stored(words.lexicon(), |store, lexicon| {
        let (sets, mut classes) = (all_results(store, lexicon), classes(store));
        let owners = classes_of(&sets, &classes);
        // The class for results that belong to no other isn't shown while there are none.
        if classes.len() > 1 && !owners.iter().flatten().any(|&owner| owner == 0) {
            classes.retain(|class| *class != Class::default());
        }
        (sets, classes, owners)
    });
    let (chosen, opened) = (use_place_state("class", || None), use_state_eq(|| None));
    let classes = &all.1;
    let class = classes
        .iter()
        .find(|class| Some(class.id) == *chosen)
        .unwrap_or(&classes[0]);
    let (year, book) = &*use_memo(
        (all.clone(), class.clone(), words.clone()),
        |(all, class, words)| {
            let (mut year, order) = (Book::of(class, &all.0, &all.2), words.order());
            sorting::sort_by(&mut year.lines, |one, other| order(&one.name, &other.name));
            (Rc::new(year.clone()), Rc::new(year.since(class.since)))
        },
    );

    let (change, undo_bar) = use_undo();
    let on_class = use_callback(chosen.setter(), |class, chosen| chosen.set(Some(class)));
    let on_open = use_callback(opened.setter(), |name, opened| opened.set(name));
    let on_edit = use_callback(store.clone(), |class: Class, store| {
        store.write(|store| SavedClass::keep(store, &class, clock::now()))
    });
    let on_add = use_callback(
        (on_edit.clone(), on_class.clone()),
        |_, (on_edit, on_class)| {
            let id = (browser::seed() as u16).max(1).into();
            on_edit.emit(Class {
                id,
                ..Class::default()
            });
            on_class.emit(id);
        },
    );
    let rows = use_callback((book.clone(), words.clone()), |(), (book, words)| {
        rows(book, words)
    });
    let title = words.class_label(class);
    html! {
        <Frame title={words.book_title()} back={Route::Sets}>
            <main class="sheet wide hangman class markbook">
                <div class="row classes">
                    if classes.len() > 1 {
                        { chips(words.book_class(), classes.iter().map(|it| (it.id, words.class_label(it))), class.id, &on_class) }
                    } else {
                        <h2><bdi>{ &title }</bdi></h2>
                    }
                    <button class="button small" type="button" data-testid="add-class" onclick={on_add}>
                        { words.book_add_class() }
                    </button>
                </div>
                <ClassForm key={class.id} class={class.clone()} {year} on_edit={&on_edit} change={&change} />
                <PasteBox key={format!("paste {}", class.id)} class={class.clone()} classes={classes.clone()} />
                { near_names(book, class, &on_edit, &change, &words) }
                if book.lines.is_empty() {
                    <p>{ words.book_empty() }</p>
                } else {
                    { missing(book, &words) }
                    <BookTable {book} on_open={on_open.reform(Some)} />
                }
                if !book.sets.is_empty() {
                    <p class="note">{ words.book_key() }{ " " }{ words.class_self_reported() }</p>
                    { hardest_card(&book.sets, &hardest(&book.sets, classes), &title, &store, &words) }
                    <div class="row"><Download {title} {rows} /></div>
                }
                <PupilDialog name={(*opened).clone()} {book} class={class.id} classes={classes.clone()}
                    on_close={on_open.reform(|()| None)} {change} />
                { undo_bar.unwrap_or_default() }
            </main>
        </Frame>
    }
}
