//! Where the download is cut. Code that only one of these functions reaches goes into its part,
//! and calling the function first fetches that. `xtask/src/split.rs` does the cutting, and
//! `web/boot.js` asks early for the part that the address names.

use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use super::table::{Source, TableProps};
use super::visit::{Page, Sheet};
use super::{hangman, high_low, pages, rps};
use crate::rules::daily::Day;
use crate::rules::game::Game;

/// Declares an `async` function, and another that only loads its part. Without the `split`
/// feature there is one module, and both are ready at once.
macro_rules! part {
    ($preload:ident, fn $name:ident($($argument:ident: $type:ty),*) $body:block) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible, preload($preload))]
        fn $name($($argument: $type),*) -> Result<Html, SplitLoaderError> { Ok($body) }

        #[cfg(not(feature = "split"))]
        async fn $name($($argument: $type),*) -> Result<Html, SplitLoaderError> { Ok($body) }

        #[cfg(not(feature = "split"))]
        async fn $preload() -> Result<(), SplitLoaderError> { Ok(()) }
    };
}

part!(
    preload_hangman,
    fn hangman(props: TableProps) {
        html! { <hangman::Hangman ..props /> }
    }
);

part!(
    preload_high_low,
    fn high_low(props: TableProps) {
        match props.source {
            Source::Reverse => html! { <high_low::Reverse ..props /> },
            _ => html! { <high_low::HighLow ..props /> },
        }
    }
);

part!(
    preload_rps,
    fn rps(props: TableProps) {
        html! { <rps::Rps ..props /> }
    }
);

part!(
    preload_sheets,
    fn sheets(sheet: Sheet, today: Day) {
        match sheet {
            Sheet::Daily { begun } => html! { <pages::Daily {today} {begun} /> },
            Sheet::Atlas => html! { <pages::AtlasPage /> },
            Sheet::Stats => html! { <pages::Stats /> },
            Sheet::Settings => html! { <pages::SettingsPage /> },
            Sheet::Create => html! { <pages::Create /> },
        }
    }
);

/// Ready at its first poll once the page's part has arrived. After a failure it can be tried again.
pub async fn view(page: Page, today: Day, seed: u64) -> Result<Html, SplitLoaderError> {
    match page {
        Page::Menu => Ok(html! { <pages::Menu {today} /> }),
        Page::BadLink(error) => Ok(html! { <pages::BadLink {error} /> }),
        Page::Unknown => Ok(html! { <pages::NotFound /> }),
        Page::Sheet(sheet) => sheets(sheet, today).await,
        Page::Table(source) => {
            let props = TableProps {
                source,
                today,
                seed,
            };
            match props.source.game() {
                Game::Hangman => hangman(props).await,
                Game::HighLow => high_low(props).await,
                Game::Rps => rps(props).await,
            }
        }
    }
}

/// One at a time, to leave room for whatever the player asks for. A part that fails here is
/// fetched again when it is wanted.
pub async fn preload_all() {
    _ = preload_hangman().await;
    _ = preload_high_low().await;
    _ = preload_rps().await;
    _ = preload_sheets().await;
}
