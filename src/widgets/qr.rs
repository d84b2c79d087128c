//! A QR code that fills the screen, for a room to scan.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::Modal;
use crate::widgets::words::use_words;

/// In bytes: what the largest code holds.
pub const CAPACITY: usize = 2_953;
/// A longer text has squares too fine to scan across a room, or off a phone.
const COMFORTABLE: usize = 1_000;
/// The blank squares that a reader needs on every side.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct ShowQrProps {
    pub address: AttrValue,
    pub title: AttrValue,
}

#[component]
pub fn ShowQr(ShowQrProps { address, title }: &ShowQrProps) -> Html {
    let (words, opener) = (use_words(), use_node_ref());
    let is_open = use_state_eq(|| false);
    let set_open = use_callback(is_open.setter(), |wanted, is_open| is_open.set(wanted));
    html! {
        <>
            <button ref={&opener} class="button" type="button" data-testid="show-qr"
                aria-haspopup="dialog" onclick={set_open.reform(|_| true)}>
                { words.qr_show() }
            </button>
            <Modal class="qr-screen" label={words.qr_show()} is_open={*is_open}
                on_close={set_open.reform(|()| false)} {opener}>
                <div>
                    <h2 tabindex="-1" autofocus=true><bdi translate="no">{ title }</bdi></h2>
                    <Qr {address} />
                    <p>{ words.qr_how(address.len() > COMFORTABLE) }</p>
                    <button class="button" type="button" data-closes="">{ words.close() }</button>
                </div>
            </Modal>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct QrProps {
    address: AttrValue,
}

#[component]
fn Qr(QrProps { address }: &QrProps) -> Html {
    let words = use_words();
    html! {
        if let Ok(code) = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low) {
            <svg class="qr" data-testid="qr" role="img" aria-label={words.qr_show()}
                viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE)}>
                <path d={outline(&code)} />
            </svg>
        }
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
