use super::{after, split_character, split_string};

/// For our own scripts and wasm-bindgen's glue. It doesn't follow one template literal nested in
/// another, nor a comment or template that starts after a `/` and runs on to the next line.
pub fn js(source: &str) -> String {
    let mut output = String::new();
    let mut rest = source;
    let mut gap = None;
    while !rest.is_empty() {
        if rest.starts_with("//") {
            rest = split_line(rest).1;
        } else if let Some(comment) = rest.strip_prefix("/*") {
            rest = after(comment, "*/");
            gap = gap.or(Some(' '));
        } else if let Some(next_line) = rest.strip_prefix('\n') {
            rest = next_line;
            gap = Some('\n');
        } else if rest.starts_with([' ', '\t', '\r']) {
            rest = &rest[1..];
            gap = gap.or(Some(' '));
        } else {
            let token;
            (token, rest) = split_token(rest);
            output.extend(gap.take().filter(|&gap| is_needed(gap, &output, token)));
            output += token;
        }
    }
    output
}

fn split_token(text: &str) -> (&str, &str) {
    if text.starts_with(['"', '\'', '`']) {
        split_string(text)
    } else if text.starts_with('/') {
        // Only a parser can tell a division from a regular expression, so the line stays whole,
        // with its break in case it ends in a comment.
        text.split_at(text.find('\n').map_or(text.len(), |end| end + 1))
    } else {
        split_character(text)
    }
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

fn is_needed(gap: char, before: &str, after: &str) -> bool {
    if before.is_empty() || before.ends_with(['\n', '{', '(', ',', ';']) {
        return false;
    }
    if gap == '\n' {
        // A line break may be standing in for a semicolon.
        return !after.starts_with(['}', ')']);
    }
    let in_word = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let joins = |class: &dyn Fn(char) -> bool| before.ends_with(class) && after.starts_with(class);
    joins(&in_word) || joins(&|character| "+-".contains(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_layout_go() {
        let source = "/** It's @type {x} */\nfunction f(a, b) {\n  // why\n  return a + b;\n}\n";
        assert_eq!(js(source), "function f(a,b){return a+b;}");
    }

    #[test]
    fn tokens_never_run_together() {
        assert_eq!(js("const a = b - -c + +d"), "const a=b- -c+ +d");
        assert_eq!(js("return /* x */ $a"), "return $a");
    }

    #[test]
    fn a_line_break_that_ends_a_statement_stays() {
        assert_eq!(js("a = 1 // one\n  b = 2"), "a=1\nb=2");
    }

    #[test]
    fn strings_and_regular_expressions_are_untouched() {
        for source in [
            "f('a // b',`c\n  ${d} /* e */`)",
            "f(/[ '] \\//); // g\nh()",
        ] {
            assert_eq!(js(source), source);
        }
    }
}
