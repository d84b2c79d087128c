//! What the style sheets and the scripts in `web/` need to know, as attributes of `<html>`.

use yew::prelude::*;

use crate::browser::page;
use crate::store::{Shortcuts, Theme};
use crate::widgets::store::use_store;

#[hook]
pub fn use_marks() {
    let store = use_store();
    let marks = (store.settings.get(), store.settings.get(), store.is_keeping);
    use_effect_with(marks, |&(theme, Shortcuts(has_shortcuts), is_keeping)| {
        page::mark(
            "data-theme",
            (theme != Theme::System).then(|| Theme::into(theme)),
        );
        page::mark("data-shortcuts", (!has_shortcuts).then_some("off"));
        page::mark("data-unsaved", (!is_keeping).then_some(""));
    });
}
