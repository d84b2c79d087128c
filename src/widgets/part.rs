//! Marks where the download is cut.

/// Puts a function in a part, with all the code that only it reaches. That makes it `async` and
/// fallible: a call first fetches the part. Without the `split` feature it is ready at once.
macro_rules! part {
    ($part:ident: $vis:vis fn $name:ident($($argument:tt)*) -> $output:ty $body:block) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        $vis fn $name($($argument)*) -> Result<$output, wasm_split_helpers::SplitLoaderError> {
            #[allow(unused_braces, reason = "they are the function's own")]
            let output: $output = $body;
            Ok(output)
        }

        #[cfg(not(feature = "split"))]
        $vis async fn $name($($argument)*) -> Result<$output, wasm_split_helpers::SplitLoaderError> {
            #[allow(unused_braces, reason = "they are the function's own")]
            let output: $output = $body;
            Ok(output)
        }
    };
}
pub(crate) use part;
