//! Tidies text as people type it, or paste it from books, before it is read.

/// Drops spaces, folds the case, and turns look-alike letters and dashes into ASCII.
pub fn tidy(text: &str) -> String {
    text.chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, '\u{feff}' | '\u{200b}'))
        .flat_map(char::to_lowercase)
        .map(|c| match c {
            'а' => 'a',
            'в' => 'b',
            'с' => 'c',
            'е' => 'e',
            'к' => 'k',
            'х' | '×' => 'x',
            'з' | 'z' => '3',
            '‐' | '‑' | '‒' | '–' | '—' | '−' => '-',
            other => other,
        })
        .collect()
}

/// Splits a move such as `c3-d4`, `cd4!` or `22x15` into what names each square: a file with a
/// rank, a file alone, or a number. `None` if it holds anything else.
pub fn square_names(text: &str) -> Option<Vec<String>> {
    let tidy = tidy(text);
    let mut names = Vec::new();
    for part in tidy.trim_end_matches(['!', '?', '+', '#']).split(['-', ':', 'x']) {
        if part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return None;
        }
        let mut rest = part;
        while !rest.is_empty() {
            let digits = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
            let (name, after) = rest.split_at(1 + digits);
            names.push(name.to_owned());
            rest = after;
        }
    }
    Some(names)
}
