//! What the words above an input or an output say of it.

use crate::text::{Line, OUTPUT_WORDS};

/// A longer line is a sentence, which may speak of an answer without giving one.
const MAX_WORDS: usize = 4;
const LONGEST: usize = 80;

const INPUT: &[&str] =
    &["input", "stdin", "eingabe", "entrada", "entrée", "входные", "ввод", "입력", "输入", "輸入", "入力"];
const OWN: &[&str] = &["participant", "actual", "received", "wrong", "incorrect", "участника"];
const OWN_WORDS: &[&str] =
    &["my", "mine", "your", "yours", "got", "get", "gives", "prints", "found", "мой", "내", "오답", "我的"];
const EXPECTED: &[&str] = &["expect", "jury", "correct", "right", "should", "정답", "答案"];
const ANSWER: &[&str] = &["answer", "ответ"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Input,
    /// Influence's `DATA SET #1`, which is part of an output.
    Heading,
    Output(Source),
}

/// Whose an output is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Contestant,
    Judge,
    /// A plain "Output". It counts as the judge's, unless the text also has an answer that is labelled so.
    Unsaid,
}

impl Label {
    pub fn of(text: &[u8]) -> Option<Self> {
        let text = str::from_utf8(text.trim_ascii()).ok().filter(|text| text.len() <= LONGEST)?.to_lowercase();
        let words = || text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty());
        let has_part = |parts: &[&str]| parts.iter().any(|part| part.len() <= text.len() && text.contains(part));
        let has_word = |known: &[&str]| words().any(|word| known.contains(&word));
        if words().nth(MAX_WORDS).is_some() {
            None
        } else if text.starts_with("data set #") {
            Some(Self::Heading)
        } else if has_part(INPUT) {
            Some(Self::Input)
        } else if has_part(EXPECTED) && !text.contains("incorrect") {
            Some(Self::Output(Source::Judge))
        } else if has_part(OWN) || has_word(OWN_WORDS) {
            Some(Self::Output(Source::Contestant))
        } else if has_part(ANSWER) || has_word(&["ans", "답"]) || starts_with_arrow(text.as_bytes()) {
            Some(Self::Output(Source::Judge))
        } else {
            (has_part(OUTPUT_WORDS) || words().eq(["out"])).then_some(Self::Output(Source::Unsaid))
        }
    }
}

/// As in `=> 6 3`.
pub fn starts_with_arrow(text: &[u8]) -> bool {
    ["->", "=>", "→"].iter().any(|arrow| text.starts_with(arrow.as_bytes()))
}

/// Where the numbers start in a line like `Output: 6 3`, `ans = 6 3` or `expected 6 3`, if it may be one.
pub fn start_of_value(text: &[u8], line: &mut Line) -> Option<usize> {
    if let Some(colon) = memchr::memrchr(b':', text) {
        return Some(colon + 1);
    }
    // Without a colon, one number alone counts the samples or sets a variable.
    let start = text.iter().rposition(|&byte| !byte.is_ascii_digit() && byte != b' ')? + 1;
    let value = text.get(start..).filter(|value| value.starts_with(b" ") || text[start - 1] == b'=')?;
    line.set(0, &value[..value.len().min(LONGEST)]);
    line.items().nth(1).map(|_| start)
}

/// How much of `words` is an output with its label, as in `expected 6 3, got`. The numbers after them are another.
pub fn length_of_output(words: &[u8], line: &mut Line) -> Option<usize> {
    let length = words.iter().rposition(u8::is_ascii_digit)? + 1;
    let label = Label::of(&words[..start_of_value(&words[..length], line)?]);
    matches!(label, Some(Label::Output(_))).then_some(length)
}
