//! Compression, for the codes of version 2.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::envelope::{LinkError, Version, seal};

/// In bytes, once inflated. The largest set of words is smaller.
pub const MAX_PAYLOAD: usize = 64_000;
const BEST_COMPRESSION: u8 = 9;

pub fn pack(payload: &[u8]) -> String {
    seal(
        Version::Deflated,
        &compress_to_vec(payload, BEST_COMPRESSION),
    )
}

pub fn inflate(sealed: &[u8]) -> Result<Vec<u8>, LinkError> {
    decompress_to_vec_with_limit(sealed, MAX_PAYLOAD).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLong,
        _ => LinkError::Altered,
    })
}
