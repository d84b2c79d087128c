//! A QR code that fills the screen, for a room to scan.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::DialogButton;
use crate::browser::page;
use crate::widgets::words::use_words;

/// In bytes: what the largest code holds.
pub const CAPACITY: usize = 2_953;
/// A longer text has squares too fine to scan across a room, or off a phone.
const COMFORTABLE: usize = 1_000;
/// The blank squares that a reader needs on every side.
const QUIET_ZONE: i32 = 4;
/// In metres: how far a code of one square could be scanned from, if it were 1.5 m tall. There a
/// phone's camera, with 1,920 pixels across 65 degrees, has three pixels for each square.
const REACH: i32 = 750;

#[derive(Clone, Properties, PartialEq)]
pub struct QrProps {
    pub address: AttrValue,
    pub title: AttrValue,
    /// If the code is for a class, it can be printed, alone or above this. That may be empty.
    pub to_print: Option<Html>,
}

#[component]
pub fn ShowQr(props: &QrProps) -> Html {
    let words = use_words();
    html! {
        <DialogButton id="show-qr" class="qr-screen" label={words.qr_show()}>
            <Qr ..props.clone() />
        </DialogButton>
    }
}

#[component]
fn Qr(
    QrProps {
        address,
        title,
        to_print,
    }: &QrProps,
) -> Html {
    let words = use_words();
    let code = use_memo(address.clone(), |address| {
        let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).ok()?;
        Some((
            code.size() + 2 * QUIET_ZONE,
            AttrValue::from(outline(&code)),
        ))
    });
    // While it is open, nothing else is printed.
    use_effect_with((), |()| {
        page::mark("data-qr", Some(""));
        || page::mark("data-qr", None)
    });
    // How often printing was asked for, and whether that was last with the words.
    let printing = use_state(|| (0, false));
    use_effect_with(*printing, |&(count, _)| {
        if count > 0 {
            page::print();
        }
    });
    let print = |id: &'static str, label: AttrValue, with_words| {
        let printing = printing.clone();
        html! {
            <button class="button" type="button" data-testid={id}
                onclick={move |_| printing.set((printing.0 + 1, with_words))}>
                { label }
            </button>
        }
    };
    let list = to_print.clone().filter(|list| *list != Html::default());
    html! {
        <div class={printing.1.then_some("with-words")}>
            <h2 tabindex="-1" autofocus=true><bdi translate="no">{ title }</bdi></h2>
            if let Some((size, outline)) = &*code {
                <svg class="qr" data-testid="qr" role="img" aria-label={words.qr_show()}
                    viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {size} {size}")}>
                    <path d={outline} />
                </svg>
                if to_print.is_some() {
                    <p data-testid="qr-reach">{ words.qr_reach((REACH / size).unsigned_abs()) }</p>
                } else {
                    <p>{ words.qr_how(address.len() > COMFORTABLE) }</p>
                }
            }
            <div class="row">
                <button class="button" type="button" data-closes="">{ words.close() }</button>
                if to_print.is_some() {
                    { print("print", words.qr_print(), false) }
                }
                if list.is_some() {
                    { print("print-words", words.qr_print_words(), true) }
                }
            </div>
            { list.filter(|_| printing.1).unwrap_or_default() }
        </div>
    }
}

/// A path around each dark square.
fn outline(code: &QrCode) -> String {
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code.get_module(x, y));
    dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_capacity_is_that_of_the_largest_code() {
        let fits = |length| QrCode::encode_binary(&vec![b'a'; length], QrCodeEcc::Low).is_ok();
        assert!(fits(CAPACITY) && !fits(CAPACITY + 1));
    }
}
