//! Turns the table in `pages.rs` into code.
//!
//! Each part of the download gets one function, which draws all of that part's pages.
//! `xtask/src/split.rs` cuts the wasm at those functions.

/// Takes the pages of the main module and then of each part, as arms of a `match` on the route.
macro_rules! pages {
    (
        |$visit:ident|
        main { $($main_route:pat => $main_page:expr,)* }
        $($part:ident { $($route:pat => $page:expr,)* })*
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[expect(non_camel_case_types, reason = "a part has one name, in code and in its files")]
        pub enum Part {
            main,
            $($part,)*
        }

        impl Part {
            pub const LAZY: &[Self] = &[$(Self::$part,)*];

            /// This `match` has no default, so the compiler names any route that the table lacks.
            #[expect(unused_variables, reason = "the patterns are the table's")]
            pub fn of(route: &Route) -> Self {
                match route {
                    $($main_route => Self::main,)*
                    $($($route => Self::$part,)*)*
                }
            }

            /// Fetches this part, and draws the route's page if it is one of this part's.
            pub async fn page(self, route: Route, $visit: Visit) -> Fetched {
                match self {
                    Self::main => Ok(match route {
                        $($main_route => $main_page,)*
                        _ => html! {},
                    }),
                    $(Self::$part => $part(route, $visit).await,)*
                }
            }
        }

        $(part! {
            $part: fn $part(route: Route, $visit: Visit) -> Html {
                match route {
                    $($route => $page,)*
                    _ => html! {},
                }
            }
        })*
    };
}
pub(super) use pages;
