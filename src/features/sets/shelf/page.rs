//! The shelf's page.

use std::cmp::Reverse;

use yew::prelude::*;

use super::card::{Act, DeletedCard, SetCard};
use super::deleting::{Deleted, delete, restore};
use super::item::{Item, Origin};
use crate::browser::{clock, page};
use crate::features::sets::drafts::new_draft;
use crate::features::sets::saved::{KeptDraft, Shelved};
use crate::link::Route;
use crate::rules::list::Draft;
use crate::rules::sets::MAX_TITLE;
use crate::rules::sorting;
use crate::store::Store;
use crate::widgets::Frame;
use crate::widgets::place::use_place;
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::{Words, use_words};

#[derive(Properties, PartialEq)]
pub struct ShelfProps {
    /// Goes between the introduction and the sets.
    pub children: Html,
}

#[component]
pub fn Shelf(props: &ShelfProps) -> Html {
    use_place();
    let (store, words) = (use_store(), use_words());
    let items = use_stored(words.lexicon(), Item::all);
    // A deleted set leaves an undo card in its place, so that nothing moves under a finger.
    let deleted = use_state(Vec::<Deleted>::new);

    let act = use_callback(
        (store, words.clone(), deleted.clone()),
        |(act, item): (Act, Item), (store, words, deleted)| {
            let mut gone = (**deleted).clone();
            store.write(|store| match act {
                Act::Edit => page::go_to(&Route::Draft(draft_id(&item, store)).href()),
                Act::Copy => page::go_to(&Route::Draft(copy(&item, store, words)).href()),
                Act::Share => share(&item, store),
                Act::Delete => {
                    gone.retain(|gone| gone.item.key() != item.key());
                    gone.push(delete(&item, store));
                }
                Act::Restore => gone
                    .extract_if(.., |gone| gone.item == item)
                    .for_each(|gone| restore(&gone, store)),
            });
            deleted.set(gone);
        },
    );

    let is_back = |gone: &&Item| items.iter().any(|item| item.key() == gone.key());
    let gone = deleted
        .iter()
        .map(|gone| &gone.item)
        .filter(|gone| !is_back(gone));
    let mut all: Vec<_> = items
        .iter()
        .map(|item| (item, true))
        .chain(gone.map(|item| (item, false)))
        .collect();
    sorting::sort_by_key(&mut all, |(item, _)| Reverse(item.changed));
    let card = |&(item, is_there): &(&Item, bool)| {
        let item = item.clone();
        html! {
            <li key={item.key()}>
                if is_there {
                    <SetCard {item} act={&act} />
                } else {
                    <DeletedCard {item} act={&act} />
                }
            </li>
        }
    };
    let (starters, own): (Vec<_>, Vec<_>) = all
        .into_iter()
        .partition(|(item, _)| item.origin == Origin::Starter);
    let (mut site, own): (Vec<_>, Vec<_>) = own
        .into_iter()
        .partition(|(item, _)| item.origin == Origin::Site);
    let order = words.order();
    sorting::sort_by(&mut site, |one, other| {
        order(&one.0.set.title, &other.0.set.title)
    });
    html! {
        <Frame title={words.word_sets()}>
            <main class="sheet wide hangman shelf">
                <div class="row shelf-intro">
                    <p>{ words.shelf_intro() }</p>
                    <a class="button primary" data-testid="new-set" href={Route::NewSet.href()}>
                        { words.shelf_new() }
                    </a>
                </div>
                { props.children.clone() }
                if !own.is_empty() {
                    <h2>{ words.shelf_yours() }</h2>
                    <ul class="sets" data-testid="own-sets">{ for own.iter().map(card) }</ul>
                }
                if !site.is_empty() {
                    <h2>{ words.shelf_site() }</h2>
                    <ul class="sets" data-testid="site-sets">{ for site.iter().map(card) }</ul>
                }
                <h2>{ words.picture_games() }</h2>
                <ul class="sets" data-testid="starter-sets">{ for starters.iter().map(card) }</ul>
            </main>
        </Frame>
    }
}

/// The draft to edit. A set that came with the site is copied to a new one.
fn draft_id(item: &Item, store: &mut Store) -> u64 {
    let draft = item.draft(store);
    match item.origin {
        Origin::Written(id) => id,
        _ => {
            let is_copy = |kept: &KeptDraft| {
                kept.draft.title == draft.title && kept.draft.words == draft.words
            };
            let copy = KeptDraft::all(store).into_iter().find(is_copy);
            copy.map_or_else(|| new_draft(&draft, store), |kept| kept.id)
        }
    }
}

fn copy(item: &Item, store: &mut Store, words: &Words) -> u64 {
    let title = words.shelf_copy_title(&words.set_title(&item.set.title));
    let title = title.chars().take(MAX_TITLE).collect();
    new_draft(
        &Draft {
            title,
            ..item.draft(store)
        },
        store,
    )
}

/// Puts the shared version on the shelf, so that it stays there if its draft is edited.
fn share(item: &Item, store: &mut Store) {
    if let Some(link) = &item.link {
        Shelved::add(store, link, clock::now());
    }
}
