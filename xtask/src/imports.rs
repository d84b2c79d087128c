//! Shortens the names by which the wasm calls its glue.
//!
//! wasm-bindgen ends each with sixteen random digits, as in `__wbg_focus_5e1f0c2ab9d34c77`. They
//! stand in both files and gzip can do nothing with them, so each name becomes a serial number.

use anyhow::{Context, Result, ensure};

/// The magic number and the version.
const HEADER_LENGTH: usize = 8;
const IMPORT_SECTION: u8 = 2;
const FUNCTION_IMPORT: u8 = 0;

/// The same wasm and glue, agreeing on shorter names.
pub fn shorten(wasm: &[u8], glue: &str) -> Result<(Vec<u8>, String)> {
    let mut glue = glue.to_owned();
    let mut reader = Reader(wasm);
    let mut output = reader.bytes(HEADER_LENGTH)?.to_vec();
    while !reader.0.is_empty() {
        let id = reader.byte()?;
        let section = reader.sized()?;
        output.push(id);
        if id == IMPORT_SECTION {
            write_sized(&mut output, &rename_imports(section, &mut glue)?);
        } else {
            write_sized(&mut output, section);
        }
    }
    Ok((output, glue))
}

fn rename_imports(section: &[u8], glue: &mut String) -> Result<Vec<u8>> {
    let mut reader = Reader(section);
    let mut output = Vec::new();
    let count = reader.number()?;
    write_number(&mut output, count);
    for serial in 0..count {
        let module = reader.sized()?;
        let name = str::from_utf8(reader.sized()?)?;
        ensure!(
            reader.byte()? == FUNCTION_IMPORT,
            "the import {name} is not a function"
        );
        let signature = reader.number()?;

        write_sized(&mut output, module);
        write_sized(&mut output, rename(name, serial, glue).as_bytes());
        output.push(FUNCTION_IMPORT);
        write_number(&mut output, signature);
    }
    Ok(output)
}

/// The name to import by. It changes only if the glue mentions it just once, as a key.
fn rename(name: &str, serial: usize, glue: &mut String) -> String {
    let key = format!(" {name}:");
    if !name.starts_with("__wb") || glue.matches(name).count() != 1 || !glue.contains(&key) {
        return name.to_owned();
    }
    let short = format!("_{serial}");
    *glue = glue.replace(&key, &format!(" {short}:"));
    short
}

/// The bytes not yet read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).context("the wasm ends too soon")
    }

    fn byte(&mut self) -> Result<u8> {
        Ok(self.bytes(1)?[0])
    }

    /// LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
    fn number(&mut self) -> Result<usize> {
        let mut number = 0;
        for shift in (0..32).step_by(7) {
            let byte = self.byte()?;
            number |= usize::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                break;
            }
        }
        Ok(number)
    }

    /// A length, then that many bytes.
    fn sized(&mut self) -> Result<&'a [u8]> {
        let length = self.number()?;
        self.bytes(length)
    }
}

fn write_number(output: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        output.push(number as u8 | 0x80);
        number >>= 7;
    }
    output.push(number as u8);
}

fn write_sized(output: &mut Vec<u8>, bytes: &[u8]) {
    write_number(output, bytes.len());
    output.extend_from_slice(bytes);
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAME: &str = "__wbg_focus_5e1f0c2ab9d34c77";

    /// A module with one import, followed by a section long enough to need a two-byte length.
    fn wasm_importing(name: &str) -> Vec<u8> {
        let length = name.len() as u8;
        let imports = [
            &[2, length + 6, 1, 1, b'm', length],
            name.as_bytes(),
            &[0, 7],
        ]
        .concat();
        [
            b"\0asm\x01\0\0\0",
            &imports[..],
            &[0, 0xac, 0x02],
            &[0; 300],
        ]
        .concat()
    }

    #[test]
    fn the_wasm_and_the_glue_agree_on_the_new_name() {
        let (wasm, glue) = shorten(&wasm_importing(NAME), &format!("{{ {NAME}: f }}")).unwrap();
        assert_eq!(wasm, wasm_importing("_0"));
        assert_eq!(glue, "{ _0: f }");
    }

    #[test]
    fn a_name_the_glue_uses_in_another_way_is_kept() {
        for glue in [
            format!("imports.{NAME} = f"),
            format!("{{ {NAME}: {NAME} }}"),
        ] {
            let wasm = wasm_importing(NAME);
            assert_eq!(shorten(&wasm, &glue).unwrap(), (wasm, glue));
        }
    }

    #[test]
    fn a_truncated_wasm_is_refused() {
        let error = shorten(&wasm_importing(NAME)[..20], "").unwrap_err();
        assert_eq!(error.to_string(), "the wasm ends too soon");
    }
}
