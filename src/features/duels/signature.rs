//! Who a player is in the links that they send: a signature, and perhaps a name.
//!
//! A signature is a digest of the device's random secret and of what the link is about. So a player
//! can tell their own links, and nobody can tell that two days or rounds had the same sender.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::rules::rng::digest;

/// This device's secret, which it signs with.
const OWN: &str = "local:signer";
/// Every secret of the player's, since these travel with an export.
const SIGNER: &str = "signer:";
const NAME: &str = "sender";

#[derive(Serialize, Deserialize)]
struct NameJson {
    changed: u64,
    name: String,
}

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

    /// As it was typed.
    pub fn sender_name(&self) -> String {
        let json = self.read_entry(NAME);
        json.map(|NameJson { name, .. }| name).unwrap_or_default()
    }

    pub fn keep_sender_name(&mut self, name: String, now: u64) {
        let changed = self.next_change(NAME, now);
        self.write_entry(NAME, &NameJson { changed, name });
    }
}

fn signature(secret: &str, subject: u64) -> u32 {
    digest(&[secret.as_bytes(), &subject.to_le_bytes()].concat()) as u32
}
