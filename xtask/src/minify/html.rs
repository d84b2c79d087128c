use super::after;

/// For HTML and SVG with no `<pre>`. Line breaks stay, since between words they are spaces.
pub fn html(source: &str) -> String {
    let mut bare = String::new();
    let mut rest = source;
    while let Some((before, comment)) = rest.split_once("<!--") {
        bare += before;
        rest = after(comment, "-->");
    }
    bare += rest;

    let lines = bare
        .lines()
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_indentation_go_but_words_stay_apart() {
        let source = "<p>\n  <!-- two\n  lines -->\n  one\n  two <b>three</b>\n</p>\n";
        assert_eq!(html(source), "<p>\none\ntwo <b>three</b>\n</p>");
    }
}
