//! A small builder for plain elements. `html!` is for components and form controls.
//!
//! `html!` expands every element into its own code, and moves and drops each node in place. An
//! [`El`] is one pointer, so a call on it compiles to a few bytes. `docs/performance.md` has what
//! that saves. Both make the same virtual DOM:
//!
//! ```text
//! el("p.note").attr("role", "status").text("Saved")
//! html! { <p class="note" role="status">{ "Saved" }</p> }
//! ```

use std::rc::Rc;

use yew::html::onclick;
use yew::prelude::*;
use yew::virtual_dom::VTag;

#[derive(Clone, Default, PartialEq)]
#[must_use]
pub struct El(Box<Html>);

/// An element, from its tag and any classes: `"div.card.country"`.
pub fn el(selector: &'static str) -> El {
    let mut names = selector.split('.');
    let element = El::from(Html::from(VTag::new(names.next().unwrap_or(selector))));
    let mut classes = String::new();
    for name in names {
        classes += if classes.is_empty() { "" } else { " " };
        classes += name;
    }
    element.attr_if(!classes.is_empty(), "class", &classes)
}

/// Two siblings, with no element around them.
pub fn pair(first: El, second: El) -> El {
    html! { <>{ *first.0 }{ *second.0 }</> }.into()
}

impl El {
    fn tag(&mut self) -> Option<&mut VTag> {
        match &mut *self.0 {
            Html::VTag(tag) => Rc::get_mut(tag),
            _ => None,
        }
    }

    pub fn attr(self, name: &'static str, value: impl AsRef<str>) -> Self {
        self.attr_if(true, name, value.as_ref())
    }

    pub fn attr_if(mut self, wanted: bool, name: &'static str, value: &str) -> Self {
        if let Some(tag) = self.tag().filter(|_| wanted) {
            tag.add_attribute(name, String::from(value));
        }
        self
    }

    /// Always a text node, so nothing in it is ever read as markup.
    pub fn text(self, text: impl AsRef<str>) -> Self {
        self.add_text(text.as_ref())
    }

    fn add_text(self, text: &str) -> Self {
        self.child(Html::from(text).into())
    }

    pub fn child(mut self, child: Self) -> Self {
        if let Some(tag) = self.tag() {
            tag.add_child(*child.0);
        }
        self
    }

    /// A child that may be absent, and keeps its place when it is, so that its siblings are not
    /// built afresh, and keep their focus, as it comes and goes.
    pub fn maybe(self, child: Option<Self>) -> Self {
        self.child(child.unwrap_or_default())
    }

    /// An element whose key has changed is built afresh.
    pub fn key(mut self, key: u32) -> Self {
        if let Some(tag) = self.tag() {
            tag.key = Some(key.to_string().into());
        }
        self
    }

    pub fn onclick(mut self, callback: Callback<MouseEvent>) -> Self {
        if let Some(tag) = self.tag() {
            tag.set_listeners(Box::new([Some(Rc::new(onclick::Wrapper::new(callback)))]));
        }
        self
    }

    /// A click on it sends this action.
    pub fn sends<A: Clone + 'static>(self, send: &Callback<A>, action: A) -> Self {
        self.onclick(send.reform(move |_| action.clone()))
    }

    /// Its handle for tests.
    pub fn test_id(self, id: &str) -> Self {
        self.attr("data-testid", id)
    }

    /// What a screen reader calls it.
    pub fn label(self, label: impl AsRef<str>) -> Self {
        self.attr("aria-label", label.as_ref())
    }

    /// Screen readers skip it, because a sentence nearby says the same.
    pub fn decorative(self) -> Self {
        self.attr("aria-hidden", "true")
    }

    /// Screen readers announce changes to it.
    pub fn announced(self) -> Self {
        self.attr("role", "status")
    }

    /// Where focus goes when a scene opens, if `wanted`.
    pub fn takes_focus(self, wanted: bool) -> Self {
        self.attr("tabindex", "-1")
            .attr_if(wanted, "data-focus", "")
    }

    pub fn described_by_feedback(self) -> Self {
        self.attr("aria-describedby", "feedback")
    }
}

impl From<Html> for El {
    fn from(html: Html) -> Self {
        Self(Box::new(html))
    }
}

impl From<El> for Html {
    fn from(element: El) -> Self {
        *element.0
    }
}
