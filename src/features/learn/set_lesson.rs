//! Practice or a test, on the set that a link holds.

use std::rc::Rc;

use yew::prelude::*;

use super::page::page;
use super::subject::Subject;
use crate::features::sets::use_shelving;
use crate::rules::sets::{Activity, WordSet};
use crate::table::LinkProps;

#[derive(Properties, PartialEq)]
pub struct SetLessonProps {
    pub set: Rc<WordSet>,
    /// The activity that the address names, in place of the set's own.
    pub named: Option<Activity>,
    pub opened: LinkProps,
}

#[component]
pub fn SetLesson(SetLessonProps { set, named, opened }: &SetLessonProps) -> Html {
    let subject = Subject::of_set(opened.link.clone(), set.clone(), *named, opened.is_trial);
    use_shelving(opened, false);
    page(Some(subject), opened.visit)
}
