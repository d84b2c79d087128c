//! SHA-256, in the two spellings the site needs.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Twelve hexadecimal digits, for a file's name. The service worker knows that length.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{:.12x}", Sha256::digest(bytes))
}

/// As a Content-Security-Policy and `fetch`'s `integrity` option both write it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fingerprint_is_the_first_twelve_digits_of_the_hash() {
        assert_eq!(fingerprint(b"abc"), "ba7816bf8f01");
    }
}
