use super::{after, split_character, split_string};

/// Keeps a space wherever one can matter: `a :hover`, `calc(1px + 2px)`, `and (`.
pub fn css(source: &str) -> String {
    let mut output = String::new();
    let mut rest = source;
    let mut spaced = false;
    while !rest.is_empty() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = after(comment, "*/");
        } else if rest.starts_with(|next: char| next.is_ascii_whitespace()) {
            rest = rest.trim_ascii_start();
            spaced = !output.is_empty();
        } else {
            let token;
            (token, rest) = if rest.starts_with(['"', '\'']) {
                split_string(rest)
            } else {
                split_character(rest)
            };
            let separated = output.ends_with(['{', '}', ';', ',', '>', ':', '('])
                || token.starts_with(['{', '}', ';', ',', '>', '!', ')']);
            if spaced && !separated {
                output.push(' ');
            }
            if token == "}" && output.ends_with(';') {
                output.pop();
            }
            output += token;
            spaced = false;
        }
    }
    output
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_layout_go() {
        let source = "/* it's a tile */\n.a > .b,\n.c {\n  margin: 0 auto !important;\n}\n";
        assert_eq!(css(source), ".a>.b,.c{margin:0 auto!important}");
    }

    #[test]
    fn spaces_that_mean_something_stay() {
        let source = "@media screen and (width<9em){a :is(b) c{top:calc(1px + 2px - 3px)}}";
        assert_eq!(css(source), source);
    }

    #[test]
    fn strings_are_untouched() {
        let source = r#"a{content:" /* é ; } \" , "}"#;
        assert_eq!(css(source), source);
    }
}
