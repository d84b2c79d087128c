//! Practice or a test, on the set that a link holds.

use std::rc::Rc;

use yew::prelude::*;

use super::page::page;
use super::subject::Subject;
use crate::browser::clock;
use crate::features::sets::Shelved;
use crate::rules::sets::{Activity, WordSet};
use crate::table::LinkProps;
use crate::widgets::store::use_store;

#[derive(Properties, PartialEq)]
pub struct SetLessonProps {
    pub set: Rc<WordSet>,
    pub activity: Activity,
    pub opened: LinkProps,
}

#[component]
pub fn SetLesson(
    SetLessonProps {
        set,
        activity,
        opened,
    }: &SetLessonProps,
) -> Html {
    let (store, link, is_trial) = (use_store(), opened.link.clone(), opened.is_trial);
    let subject = Subject::of_set(&link, set.clone(), *activity, is_trial);
    // A set that is opened goes on the shelf, where the menu finds what is due.
    use_effect_with((), move |()| {
        if !is_trial {
            store.write(|store| Shelved::add(store, &link, clock::now()));
        }
    });
    page(Some(subject), opened.visit)
}
