//! Turns the table in `pages.rs` into code.
//!
//! Each part of the download gets one function, which draws all of that part's pages.
//! `xtask/src/split.rs` cuts the wasm at those functions.

use yew::Html;

use crate::link::Route;
use crate::widgets::Visit;

/// Draws the route's page, if it is one of this part's.
pub type Pages<Part> = fn(Route, Visit) -> Page<Part>;

pub enum Page<Part> {
    Here(Html),
    /// Only a link's code says what it is for, and it has turned out to be for this other part.
    In(Part),
}

impl<Part> From<Html> for Page<Part> {
    fn from(page: Html) -> Self {
        Self::Here(page)
    }
}

/// Takes the pages of each part, as arms of a `match` on the route.
macro_rules! pages {
    (
        |$visit:ident|
        $($part:ident { $($route:pat => $page:expr,)* })*
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[expect(non_camel_case_types, reason = "a part has one name, in code and in its files")]
        pub enum Part {
            $($part,)*
        }

        impl Part {
            /// This `match` has no default, so the compiler names any route that the table lacks.
            /// Of two parts with the same route, it gives the first.
            #[expect(unused_variables, unreachable_patterns, reason = "the patterns are the table's")]
            pub fn of(route: &Route) -> Self {
                match route {
                    $($($route => Self::$part,)*)*
                }
            }

            pub async fn fetch(self) -> Result<Pages<Self>, SplitLoaderError> {
                match self {
                    $(Self::$part => $part().await,)*
                }
            }
        }

        $(part! {
            $part: fn $part() -> Pages<Part> {
                #[allow(unused_variables, reason = "some pages need no visit")]
                |route, $visit| match route {
                    $($route => Page::from($page),)*
                    _ => Page::Here(html! {}),
                }
            }
        })*
    };
}
pub(super) use pages;
