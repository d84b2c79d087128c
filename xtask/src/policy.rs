//! The Content-Security-Policy: our own files, the page's own inline code, and nothing else.

use crate::hash;
use crate::purpose::Purpose;

pub fn for_page(html: &str, purpose: Purpose) -> String {
    let styles = hashes(html, "style");
    let (scripts, sockets) = match purpose {
        Purpose::Hosting => (hashes(html, "script"), ""),
        // Trunk rewrites its reload script for each request, so no hash can match it.
        Purpose::TrunkServe => ("'unsafe-inline'".to_owned(), " ws: wss:"),
    };
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {scripts}; style-src 'self' \
         {styles}; img-src 'self'; connect-src 'self'{sockets}; manifest-src 'self'; worker-src 'self'; \
         base-uri 'none'; form-action 'none'"
    )
}

/// A hash of the text of every `tag` element.
fn hashes(html: &str, tag: &str) -> String {
    let closing = format!("</{tag}>");
    html.split(&format!("<{tag}"))
        .skip(1)
        .filter_map(|element| element.split_once('>')?.1.split_once(&closing))
        .map(|(text, _)| format!("'{}'", hash::integrity(text.as_bytes())))
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = r#"<script type="module">abc</script><style></style>"#;

    #[test]
    fn inline_code_is_allowed_by_its_hash_alone() {
        let policy = for_page(PAGE, Purpose::Hosting);
        // The published SHA-256 test vectors for "abc" and for nothing.
        assert!(policy.contains("eval' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=';"));
        assert!(
            policy.contains(
                "style-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=';"
            )
        );
        assert!(!policy.contains("unsafe-inline") && !policy.contains("ws:"));
    }

    #[test]
    fn trunk_serve_may_run_its_reload_script() {
        let policy = for_page(PAGE, Purpose::TrunkServe);
        assert!(policy.contains("eval' 'unsafe-inline';") && policy.contains(" ws: "));
    }
}
