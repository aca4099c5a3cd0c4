//! The lines round a board that are no part of it.

use super::line::plain_form;
use super::{Line, number};

/// What judges' pages and people call an output. Only ASCII letters match in either case.
pub const OUTPUT_WORDS: &[&str] = &[
    "output",
    "stdout",
    "answer",
    "expected",
    "result",
    "data set #",
    "ausgabe",
    "salida",
    "saída",
    "sortie",
    "Выходные",
    "выходные",
    "Вывод",
    "вывод",
    "Ответ",
    "ответ",
    "출력",
    "输出",
    "輸出",
    "出力",
];
/// The button that is copied along with a sample on Codeforces, Baekjoon and Luogu.
const COPY_BUTTONS: [&str; 4] = ["copy", "Скопировать", "복사", "复制"];

impl Line {
    /// Whether the line holds a word of two or more letters that neither game uses.
    pub fn is_title(&self) -> bool {
        let is_word = |letters: &str| {
            let plain = || letters.chars().map(plain_form);
            letters.chars().nth(1).is_some()
                && !plain().all(|letter| self.alphabets.is_wall(letter.to_ascii_uppercase()))
                && !self.alphabets.is_keyword(plain())
        };
        self.text().split(|character: char| !character.is_alphabetic()).any(is_word) && !self.text().contains('\0')
    }

    /// Whether the line is a code fence, with at most the name of a language after it.
    pub fn is_fence(&self) -> bool {
        let line = self.plain(self.trimmed());
        let marks = line.iter().take_while(|byte| matches!(byte, b'`' | b'~')).count();
        marks >= 3 && line[marks..].trim_ascii_start().first().is_none_or(u8::is_ascii_alphabetic)
    }

    /// Whether the line may follow a board.
    pub fn closes_board(&self) -> bool {
        self.is_fence() || self.is_output_label()
    }

    pub fn is_numbers(&self) -> bool {
        self.items().all(number::is_number)
    }

    pub(super) fn is_output_label(&self) -> bool {
        // Cells after a label would be another board.
        let is_cells = |item: &[u8]| {
            item.iter().all(|&symbol| self.alphabets.is_cell(symbol))
                && item.iter().any(|&symbol| self.alphabets.suggests_board(symbol))
        };
        if !self.is_title() || self.items().skip(1).any(is_cells) {
            return false;
        }
        let text = self.text().to_ascii_lowercase();
        OUTPUT_WORDS.iter().any(|word| text.contains(word))
    }
}

pub fn is_copy_button(text: &str) -> bool {
    COPY_BUTTONS.iter().any(|word| text.trim().eq_ignore_ascii_case(word))
}
