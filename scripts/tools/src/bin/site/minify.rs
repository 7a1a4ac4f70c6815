//! Makes files smaller, in no way that could change a meaning.

use std::collections::HashMap;

/// Minifies a style sheet.
pub fn css(source: &str) -> String {
    let mut out = String::new();
    let mut rest = source;
    let mut after_space = false;
    while let Some(next) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
            continue;
        }
        let (token, after) = rest.split_at(token_length(rest, next));
        rest = after;
        if next.is_ascii_whitespace() {
            after_space = !out.is_empty();
            continue;
        }
        // A space before `:` or `(` can matter, as in `a :hover` and `and (width > 1px)`.
        let needless =
            "{};,>)".contains(next) || out.ends_with(['{', '}', ';', ',', '>', '(', ':']);
        if after_space && !needless {
            out.push(' ');
        }
        if next == '}' && out.ends_with(';') {
            out.pop();
        }
        out.push_str(token);
        after_space = false;
    }
    out
}

/// The length of the quoted string, or else the one character, at the start of `css`.
fn token_length(css: &str, first: char) -> usize {
    if !matches!(first, '"' | '\'') {
        return first.len_utf8();
    }
    let mut escaped = false;
    for (index, next) in css.char_indices().skip(1) {
        if next == first && !escaped {
            return index + 1;
        }
        escaped = next == '\\' && !escaped;
    }
    css.len()
}

/// Minifies JavaScript that has no string of several lines.
pub fn script(source: &str) -> String {
    let without_blocks = lines_outside(source, "/*", "*/");
    let code: Vec<_> = without_blocks
        .filter(|line| !line.starts_with("//"))
        .collect();
    code.join("\n")
}

/// Numbers the hashes that end wasm-bindgen's names, as in `__wbg_focus_3b5c3071b43e97ee`, since
/// random digits don't compress. Lengths stay the same, so the module needs no parsing.
pub fn hashed_names(glue: &mut [u8], wasm: &mut [u8]) {
    const DIGITS: usize = 16;
    let mut numbers = HashMap::new();
    for name in
        String::from_utf8_lossy(glue).split(|sign: char| sign != '_' && !sign.is_alphanumeric())
    {
        if let Some((_, hash)) = name
            .strip_prefix("__wbg_")
            .and_then(|name| name.rsplit_once('_'))
            && hash.len() == DIGITS
            && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
        {
            let number = format!("{:0DIGITS$}", numbers.len());
            numbers.entry(hash.as_bytes().to_vec()).or_insert(number);
        }
    }
    for file in [glue, wasm] {
        for start in 1..=file.len().saturating_sub(DIGITS) {
            if file[start - 1] == b'_'
                && let Some(number) = numbers.get(&file[start..start + DIGITS])
            {
                file[start..start + DIGITS].copy_from_slice(number.as_bytes());
            }
        }
    }
}

/// Minifies HTML that has no preformatted text.
pub fn html(source: &str) -> String {
    let lines: Vec<_> = lines_outside(source, "<!--", "-->").collect();
    lines.join("\n")
}

/// The trimmed lines that are not blank, without the comments that start a line.
fn lines_outside<'a>(source: &'a str, open: &str, close: &str) -> impl Iterator<Item = &'a str> {
    let mut in_comment = false;
    source.lines().filter_map(move |line| {
        let mut line = line.trim();
        if in_comment || line.starts_with(open) {
            let after = line.split_once(close).map(|(_, after)| after.trim());
            in_comment = after.is_none();
            line = after?;
        }
        (!line.is_empty()).then_some(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn css_loses_comments_and_spare_spaces() {
        let source = "/* it's a note */\na > b,\nc {\n  color: red;\n  margin: 0  auto;\n}\n";
        assert_eq!(css(source), "a>b,c{color:red;margin:0 auto}");
    }

    #[test]
    fn css_keeps_the_spaces_that_mean_something() {
        for source in [
            "a :hover{top:calc(1px + 2%)}",
            "@media screen and (min-width:1px){a{b:c}}",
            r#"a{content:"; } /* é */ \" , "}"#,
            r"a{content:'\\' ' , '}",
        ] {
            assert_eq!(css(source), source);
        }
    }

    #[test]
    fn hashes_get_the_same_numbers_in_the_glue_and_the_module() {
        let mut glue = *b"__wbg_a_3b5c3071b43e97ee: __wbg_b_0f986799cac24892: x_ffffffffffffffff";
        let mut wasm = *b"\xff_ffffffffffffffff__wbg_b_0f986799cac24892";
        hashed_names(&mut glue, &mut wasm);
        assert_eq!(
            &glue,
            b"__wbg_a_0000000000000000: __wbg_b_0000000000000001: x_ffffffffffffffff"
        );
        assert_eq!(&wasm, b"\xff_ffffffffffffffff__wbg_b_0000000000000001");
    }

    #[test]
    fn scripts_lose_only_comments_that_start_a_line() {
        let source = "/**\n * Doc\n */\n  // note\n  a('//', '/*');\n\n/* x */ b();\n";
        assert_eq!(script(source), "a('//', '/*');\nb();");
    }
}
