//! How the app recognises links that the player sent.
//!
//! A signature is a digest of the device's random secret and of what the link is about. So a player
//! can tell their own links, and nobody can tell that two days or rounds had the same sender.

use yew::prelude::*;

use crate::rules::rng::digest;
use crate::store::Store;
use crate::widgets::store::use_store;

/// The key of the secret that this device signs with.
const OWN: &str = "local:signer";
/// The key prefix of all the player's secrets. Exports include them, so other devices' are here.
const SIGNER: &str = "signer:";

impl Store {
    /// `subject` is a round's id or a day's number.
    pub fn sign(&mut self, subject: u64) -> u32 {
        let secret = self.disk.get(OWN).unwrap_or_else(|| {
            let secret = self.disk.new_name();
            self.disk.set(&[SIGNER, &secret].concat(), "{}".into());
            self.disk.set(OWN, secret.clone());
            secret
        });
        signature(&secret, subject)
    }

    pub fn is_own(&self, signed: u32, subject: u64) -> bool {
        let keys = self.disk.keys(SIGNER);
        keys.iter()
            .any(|key| signature(&key[SIGNER.len()..], subject) == signed)
    }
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
            signature.set(Some(store.write(|store| store.sign(*subject))));
        },
    );
    *signature
}
