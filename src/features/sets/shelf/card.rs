//! One set on the shelf, or the place where one was.

use yew::prelude::*;

use super::item::{Item, Origin};
use crate::browser::focus;
use crate::browser::intl::Named;
use crate::features::sets::printed::printed_words;
use crate::link::{Link, Route};
use crate::rules::alphabet::Alphabet;
use crate::rules::sets::{Activity, WordSet};
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{LinkPanel, picture_clue, use_reveal};

/// How many of a set's pictures its card shows.
const PICTURES: usize = 5;
/// A time up to this is no real date. Starters and the first release's draft have 0, plus edits.
const UNDATED: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Edit,
    Copy,
    Share,
    Delete,
    Restore,
}

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub item: Item,
    pub act: Callback<(Act, Item)>,
}

impl CardProps {
    fn on<T>(&self, act: Act) -> Callback<T> {
        let item = self.item.clone();
        self.act.reform(move |_| (act, item.clone()))
    }
}

#[component]
pub fn SetCard(props: &CardProps) -> Html {
    let (words, item) = (use_words(), &props.item);
    let heading = use_node_ref();
    // After an undo its button disappears, so the heading takes the focus.
    use_effect_with(heading.clone(), focus::rescue);
    let is_sharing = use_state(|| false);
    let card = use_reveal(*is_sharing);
    let on_toggle = use_callback(is_sharing.clone(), |_, is_sharing| {
        is_sharing.set(!**is_sharing)
    });
    let title = words.set_title(&item.set.title);
    let route = item
        .link
        .as_ref()
        .map(|link| Route::Play(link.code.clone()));
    // A set that came by a link may be on a pupil's device.
    let may_show_words = item.origin != Origin::Linked;
    let quiet = |id: &'static str, label: AttrValue, act| {
        html! {
            <button class="quiet" type="button" data-testid={id} onclick={props.on(act)}>
                { label }
            </button>
        }
    };
    html! {
        <article ref={card} class="card set" data-testid="set" aria-label={&title}>
            <h3 ref={heading} tabindex="-1"><bdi translate="no">{ &title }</bdi></h3>
            { pictures(&item.set) }
            <p class="note">{ facts(item, &words) }</p>
            <div class="row">
                if let Some(link) = &item.link {
                    for activity in Activity::ALL {
                        { way_in(item, link, activity, &words) }
                    }
                    <a class="button small" data-testid="play-teams"
                        href={Route::Teams(link.code.clone()).href()}>
                        { words.teams_title() }
                    </a>
                    <button class="button small" type="button" data-testid="share-set"
                        aria-expanded={is_sharing.to_string()} onclick={on_toggle}>
                        { words.share() }
                    </button>
                }
            </div>
            <div class="row">
                if may_show_words {
                    { quiet("edit-set", words.shelf_edit(), Act::Edit) }
                    { quiet("copy-set", words.shelf_copy(), Act::Copy) }
                }
                if matches!(item.origin, Origin::Written(_) | Origin::Linked) {
                    { quiet("delete-set", words.shelf_delete(), Act::Delete) }
                }
            </div>
            if let Some(route) = route.filter(|_| *is_sharing) {
                <LinkPanel id="link" label={words.shelf_link()} {route} {title}
                    on_share={props.on(Act::Share)}
                    to_print={if may_show_words { printed_words(&item.set) } else { html! {} }} />
            }
        </article>
    }
}

/// The button for one way to use a set. The way that its link opens stands out.
fn way_in(item: &Item, link: &Link, activity: Activity, words: &Words) -> Html {
    let is_under_way = item.attempt.as_ref().is_some_and(|it| !it.is_over());
    let (id, label) = match activity {
        Activity::Hangman if is_under_way => ("play-set", words.shelf_continue()),
        Activity::Hangman => ("play-set", words.activity_name(activity)),
        Activity::Practise => ("practise-set", words.activity_name(activity)),
        Activity::Test => ("test-set", words.activity_name(activity)),
    };
    html! {
        <a class={classes!("button", "small", (activity == item.set.activity).then_some("primary"))}
            data-testid={id} href={link.route(activity).href()}>
            { label }
        </a>
    }
}

/// A set's first pictures. Its words never show, since the shelf gets projected.
fn pictures(set: &WordSet) -> Html {
    let pictures = set
        .entries
        .iter()
        .filter_map(|entry| picture_clue(&entry.clue));
    let pictures: Vec<_> = pictures.take(PICTURES).collect();
    html! {
        if !pictures.is_empty() {
            <p class="samples" aria-hidden="true">{ for pictures }</p>
        }
    }
}

fn facts(item: &Item, words: &Words) -> AttrValue {
    let (count, alphabet) = (item.set.entries.len(), item.set.alphabet);
    let standing = item
        .attempt
        .as_ref()
        .map(|attempt| match attempt.is_over() {
            true => words.shelf_finished(attempt.found(), count),
            false if attempt.pass.len() < count => words.shelf_retrying(),
            false => words.shelf_under_way(attempt.done + 1, attempt.pass.len()),
        });
    let facts = [
        Some(words.shelf_words(count)),
        (alphabet != Alphabet::ENGLISH)
            .then(|| words.name(Named::Language, alphabet.language()).into()),
        (item.origin == Origin::Linked).then(|| words.shelf_linked()),
        item.link.is_none().then(|| words.shelf_faulty()),
        standing,
        (item.changed > UNDATED).then(|| words.date(item.changed)),
    ];
    let facts: Vec<_> = facts.iter().flatten().map(AttrValue::as_str).collect();
    facts.join(" · ").into()
}

#[component]
pub fn DeletedCard(props: &CardProps) -> Html {
    let (words, undo) = (use_words(), use_autofocus(true));
    html! {
        <div class="card set deleted">
            <p role="status">{ words.shelf_deleted(&words.set_title(&props.item.set.title)) }</p>
            <button ref={undo} class="button small" type="button" data-testid="undo-delete"
                onclick={props.on(Act::Restore)}>
                { words.undo_delete() }
            </button>
        </div>
    }
}
