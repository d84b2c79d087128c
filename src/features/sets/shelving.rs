//! A set that is opened goes on the shelf, where the menu finds what is due.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Shelved;
use crate::browser::clock;
use crate::link::Link;
use crate::table::LinkProps;
use crate::widgets::lazy::part;
use crate::widgets::store::{StoreHandle, use_store};

/// A set that was deleted meanwhile comes back whenever `is_started` changes.
#[hook]
pub fn use_shelving(opened: &LinkProps, is_started: bool) {
    let (store, link, is_trial) = (use_store(), opened.link.clone(), opened.is_trial);
    use_effect_with((link.id, is_started), move |_| {
        if !is_trial {
            // The page may be left before the part is here, and the task goes on without it.
            spawn_local(async move { _ = shelve(&store, &link).await });
        }
    });
}

part! {
    set_ending: fn shelve(store: &StoreHandle, link: &Link) -> () {
        store.write(|store| Shelved::add(store, link, clock::now()));
    }
}
