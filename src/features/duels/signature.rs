//! How the app recognises links that the player sent.
//!
//! A signature is a digest of the device's random secret and of what the link is about. So a player
//! can tell their own links, and nobody can tell that two days or rounds had the same sender.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::rules::rng::digest;
use crate::store::{Entry, Store, Text};
use crate::widgets::store::use_store;

/// One of the player's secrets, which is its id. Exports have them, so other devices' are here too.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Signer {}

impl Entry for Signer {
    const KEY: &'static str = "signer:";
    const IS_WORK: bool = false;
}

/// The secret that this device signs with.
#[derive(PartialEq)]
struct OwnSigner(String);

impl Entry for OwnSigner {
    const KEY: &'static str = "local:signer";
}

impl Text for OwnSigner {
    fn read(text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }

    fn write(&self, _changed: u64) -> String {
        self.0.clone()
    }
}

/// `subject` is a round's id or a day's number.
pub fn sign(store: &mut Store, subject: u64) -> u32 {
    let own = store.get("").unwrap_or_else(|| OwnSigner(store.new_name()));
    store.put(&own.0, &Signer {}, 0);
    store.put("", &own, 0);
    signature(&own.0, subject)
}

pub fn is_own(store: &Store, signed: u32, subject: u64) -> bool {
    let secrets = store.ids::<Signer>("");
    secrets
        .iter()
        .any(|secret| signature(secret, subject) == signed)
}

fn signature(secret: &str, subject: u64) -> u32 {
    digest(&[secret.as_bytes(), &subject.to_le_bytes()].concat()) as u32
}

/// This device's signature for `subject`. It is `None` at first, since signing may write a secret.
#[hook]
pub fn use_signature(subject: u64) -> Option<u32> {
    let (store, signature) = (use_store(), use_state_eq(|| None));
    use_effect_with(
        (subject, signature.setter()),
        move |(subject, signature)| {
            signature.set(Some(store.write(|store| sign(store, *subject))));
        },
    );
    *signature
}
