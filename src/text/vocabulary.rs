//! The words that labels are made of. Only whole words count, so `Copyright` does not hold `right`.

use super::Verdict;

/// What announces the right answer without naming it, as in `=> 6 3` and `run("…") == [6, 3]`.
pub(super) const SIGNS: [&str; 5] = ["->", "=>", "→", ") ==", "instead of"];

pub(super) const VERDICT_LABELS: [&str; 2] = ["verdict:", "вердикт:"];
pub(super) const VERDICTS: [(Verdict, &[&str]); 6] = [
    (Verdict::Accepted, &["ok", "okay", "ac", "accepted", "correct", "passed", "success", "полное решение"]),
    (Verdict::WrongAnswer, &["wrong answer", "wrong output", "presentation error"]),
    (Verdict::Crash, &["runtime error", "crashed", "exit code is", "런타임 에러"]),
    (Verdict::TimeLimit, &["time limit exceeded", "idleness limit exceeded", "시간 초과"]),
    (Verdict::MemoryLimit, &["memory limit exceeded", "메모리 초과"]),
    (Verdict::Other, &["output limit exceeded", "출력 초과"]),
];

/// The most characters in a known word of a script that puts no spaces between words.
const LONGEST_UNSPACED: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Input,
    Output,
    /// `out`, which names an output in a label, but is too common to do so among other words.
    Out,
    Answer,
    /// Makes an output the judge's.
    Right,
    /// Makes an output the contestant's.
    Own,
    Wrong,
    /// Makes an output the contestant's, but names none: `Code` alone is no label.
    Program,
    Checker,
    Players,
    /// The button that is copied along with a sample on Codeforces, Baekjoon and Luogu.
    Copy,
    /// Changes nothing in a label.
    Filler,
    /// Might change anything. Every negation is left unknown, in every language.
    Unknown,
}

impl Meaning {
    #[rustfmt::skip]
    pub(super) fn of(word: &str) -> Self {
        match &*word.to_lowercase() {
            "input" | "inputs" | "stdin" | "eingabe" | "entrada" | "entrée" | "входные" | "ввод"
            | "입력" | "输入" | "輸入" | "入力" => Self::Input,
            "output" | "outputs" | "stdout" | "result" | "results" | "ausgabe" | "beispielausgabe" | "salida" | "saída"
            | "sortie" | "выходные" | "вывод" | "출력" | "输出" | "輸出" | "出力" => Self::Output,
            "out" => Self::Out,
            "answer" | "answers" | "ans" | "ответ" | "답" | "答案" => Self::Answer,
            "expect" | "expects" | "expected" | "expecting" | "should" | "correct" | "right" | "jury" | "judge"
            | "erwartete" | "esperada" | "attendue" | "правильный" | "ожидаемый" | "жюри"
            | "정답" | "예상" | "正确" | "期望" | "预期" => Self::Right,
            "my" | "mine" | "your" | "yours" | "participant" | "actual" | "received" | "found" | "get" | "got"
            | "getting" | "gives" | "prints" | "returns" | "мой" | "участника" | "내" | "我的" | "实际" => Self::Own,
            "wrong" | "incorrect" | "오답" => Self::Wrong,
            "program" | "code" | "программы" | "코드" => Self::Program,
            "checker" | "чекера" | "протокол" => Self::Checker,
            "players" | "игрока" | "игроков" | "플레이어" | "玩家" => Self::Players,
            "copy" | "скопировать" | "복사" | "复制" => Self::Copy,
            "the" | "this" | "what" | "i" | "it" | "you" | "s" | "is" | "am" | "was" | "be" | "give" | "print"
            | "return" | "and" | "but" | "so" | "for" | "from" | "of" | "on" | "to" | "here" | "log" | "comment"
            | "sample" | "example" | "test" | "case" | "standard" | "console" | "final"
            | "solution" | "beispiel" | "ejemplo" | "exemplo" | "exemple" | "de"
            | "пример" | "данные" | "комментарий" | "тестирования"
            | "예제" | "값" | "은" | "样例" | "示例" | "範例" | "例" | "标准" => Self::Filler,
            _ => Self::Unknown,
        }
    }
}

/// The meaning of each word. Digits and punctuation only part words, and so does a capital, as in `OutputCopy`.
pub(super) fn meanings(mut text: &str) -> impl Iterator<Item = Meaning> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|character: char| !character.is_alphabetic());
        let length = if is_unspaced(text.chars().next()?) { unspaced_length(text) } else { word_length(text) };
        let word;
        (word, text) = text.split_at(length);
        Some(Meaning::of(word))
    })
}

fn word_length(text: &str) -> usize {
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    let end = pairs.find(|&(last, (_, next))| {
        !next.is_alphabetic() || is_unspaced(next) || (last.is_lowercase() && next.is_uppercase())
    });
    end.map_or(text.len(), |(_, (index, _))| index)
}

/// The length of the longest known word that `text` starts with, or else of one character.
fn unspaced_length(text: &str) -> usize {
    let ends = text.char_indices().take(LONGEST_UNSPACED).map(|(index, character)| index + character.len_utf8());
    ends.reduce(|best, end| if Meaning::of(&text[..end]) == Meaning::Unknown { best } else { end }).unwrap_or(0)
}

/// Chinese and Japanese have no spaces, and Korean labels often leave them out.
fn is_unspaced(character: char) -> bool {
    ('\u{2e80}'..='\u{d7a3}').contains(&character)
}
