//! Links to each class's results, shown on the shelf.

use yew::prelude::*;

use super::saved::classes;
use crate::link::Route;
use crate::widgets::store::use_stored;
use crate::widgets::words::use_words;

#[component]
pub fn ClassLinks() -> Html {
    let (words, classes) = (use_words(), use_stored((), |store, ()| classes(store)));
    html! {
        if !classes.is_empty() {
            <h2>{ words.shelf_results() }</h2>
            <div class="row" data-testid="classes">
                for class in classes.iter() {
                    <a class="button" href={Route::Class(class.set).href()}>
                        <span>
                            <bdi translate="no">{ words.set_title(&class.title) }</bdi>
                            { " " }
                            <span class="note">{ words.class_pupils(class.pupils.len()) }</span>
                        </span>
                    </a>
                }
            </div>
        }
    }
}
