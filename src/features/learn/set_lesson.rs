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
    /// The activity that the address names, in place of the set's own.
    pub named: Option<Activity>,
    pub opened: LinkProps,
}

#[component]
pub fn SetLesson(SetLessonProps { set, named, opened }: &SetLessonProps) -> Html {
    let (store, link, is_trial) = (use_store(), opened.link.clone(), opened.is_trial);
    let subject = Subject::of_set(link.clone(), set.clone(), *named, is_trial);
    // A set that is opened goes on the shelf, where the menu finds what is due.
    use_effect_with((), move |()| {
        if !is_trial {
            store.write(|store| Shelved::add(store, &link, clock::now()));
        }
    });
    page(Some(subject), opened.visit)
}
