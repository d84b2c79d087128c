//! Where the download is cut. Code that only one of these functions reaches goes into its part,
//! and calling the function first fetches that. `xtask/src/split.rs` does the cutting, and
//! `web/boot.js` asks early for the part that the address names.

use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use super::menu::Menu;
use super::visit::{Annex, Page, Sheet};
use crate::features::{atlas, classes, daily, learn, party, sets, settings, stats};
use crate::games::{hangman, high_low, rps};
use crate::link::{Link, LinkError};
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::table::{Settled, Sounds, Source, TableProps};
use crate::widgets::Nowhere;
use crate::widgets::SoundFields;
use crate::widgets::lazy::Piece;

/// Puts a function in a part, which makes it `async` and fallible, and may declare another that
/// only fetches that part. Without the `split` feature both are ready at once.
macro_rules! part {
    (
        $part:ident: $vis:vis fn $name:ident($($argument:tt)*) -> $output:ty $body:block
        $(, $preload:ident)?
    ) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible $(, preload($preload))?)]
        $vis fn $name($($argument)*) -> Result<$output, SplitLoaderError> { Ok($body) }

        #[cfg(not(feature = "split"))]
        $vis async fn $name($($argument)*) -> Result<$output, SplitLoaderError> { Ok($body) }

        $(#[cfg(not(feature = "split"))]
        async fn $preload() -> Result<(), SplitLoaderError> { Ok(()) })?
    };
}

part! {
    hangman: fn hangman(props: TableProps) -> Html {
        html! { <hangman::Hangman ..props /> }
    },
    preload_hangman
}

// Nearly every link is for Hangman.
part! {
    hangman: fn read_link(code: String) -> Result<Link, LinkError> {
        Link::read(&code)
    }
}

part! {
    high_low: fn high_low(props: TableProps) -> Html {
        if props.source == Source::Reverse {
            html! { <high_low::Reverse ..props /> }
        } else {
            html! { <high_low::HighLow ..props /> }
        }
    },
    preload_high_low
}

part! {
    rps: fn rps(props: TableProps) -> Html {
        html! { <rps::Rps ..props /> }
    },
    preload_rps
}

// Most players never open these, and no ending should wait for them.
part! {
    annex: fn annex(page: Annex, today: Day, seed: u64, bookmark: Option<u64>) -> Html {
        match page {
            Annex::Atlas => html! { <atlas::AtlasPage {today} /> },
            Annex::Learn => html! { <learn::Learn {today} /> },
            Annex::Shelf => html! { <sets::Shelf /> },
            Annex::Create(start) => html! { <sets::Create {start} {seed} {bookmark} /> },
            Annex::HandIn(code) => html! { <classes::HandInPage {code} {bookmark} /> },
            Annex::Class(set) => html! { <classes::ClassPage {set} /> },
            Annex::Two => html! { <party::Lobby /> },
            Annex::TwoGame(game) => html! { <party::TwoPlayers {game} {today} {bookmark} /> },
            Annex::Teams(words) => html! { <party::TeamsPage {words} {today} {seed} /> },
        }
    },
    preload_annex
}

// One part for these two, since code that parts share makes further files, and each costs time.
part! {
    rest: fn sheets(sheet: Sheet, today: Day, bookmark: Option<u64>) -> Html {
        match sheet {
            Sheet::Daily(day) => html! { <daily::Daily {day} {today} /> },
            Sheet::Closed(day) => html! { <daily::Closed {day} {today} /> },
            Sheet::Friend(day, game, code) => {
                html! { <daily::FriendsLink {day} {game} {code} {today} {bookmark} /> }
            }
            Sheet::Stats { is_for_transfer } => html! { <stats::Stats {is_for_transfer} /> },
            Sheet::Settings => html! { <settings::SettingsPage /> },
        }
    },
    preload_sheets
}

part! {
    rest: pub fn pieces() -> Callback<Piece, Html> {
        Callback::from(|piece| match piece {
            Piece::HangmanOptions(seat) => html! { <hangman::HangmanOptions {seat} /> },
            Piece::HangmanEnding(ended) => html! { <hangman::HangmanEnding ..ended /> },
            Piece::Summary { seat, progress, shows_answers } => {
                html! { <hangman::Summary {seat} {progress} {shows_answers} /> }
            }
            Piece::HighLowOptions => html! { <high_low::HighLowOptions /> },
            Piece::HighLowEnding(ended) => html! { <high_low::HighLowEnding ..ended /> },
            Piece::ReverseEnding(ended) => html! { <high_low::ReverseEnding ..ended /> },
            Piece::RpsOptions => html! { <rps::RpsOptions /> },
            Piece::RpsEnding(ended) => html! { <rps::RpsEnding ..ended /> },
            Piece::SoundOptions => html! { <SoundFields /> },
            Piece::Sounds(sounding) => html! { <Sounds {sounding} /> },
            Piece::Settled(seat, result) => html! { <Settled {seat} {result} /> },
        })
    }
}

/// Ready at its first poll once the page's part has arrived. After a failure it can be tried again.
pub async fn view(
    page: Page,
    today: Day,
    seed: u64,
    bookmark: Option<u64>,
) -> Result<Html, SplitLoaderError> {
    let source = match page {
        Page::Menu { waiting } => return Ok(html! { <Menu {today} {waiting} /> }),
        Page::Nowhere => return Ok(html! { <Nowhere /> }),
        Page::Sheet(sheet) => return sheets(sheet, today, bookmark).await,
        Page::Annex(page) => return annex(page, today, seed, bookmark).await,
        Page::Table(source) => source,
        Page::Link { code, is_trial } => match read_link(code).await? {
            Ok(link) if is_trial => Source::Trial(link.into()),
            Ok(link) => Source::Link(link.into()),
            Err(error) => return Ok(html! { <Nowhere {error} /> }),
        },
    };
    let props = TableProps {
        source,
        today,
        seed,
        bookmark,
    };
    match props.source.game() {
        Game::Hangman => hangman(props).await,
        Game::HighLow => high_low(props).await,
        Game::Rps => rps(props).await,
    }
}

/// In turn, to leave room for whatever the player asks for. A part that fails here is fetched
/// again when it is wanted.
pub async fn preload_pages() {
    _ = preload_hangman().await;
    _ = preload_high_low().await;
    _ = preload_rps().await;
    _ = preload_sheets().await;
    _ = preload_annex().await;
}
