//! A judge's own word on a test.

use super::vocabulary::{VERDICT_LABELS, VERDICTS};

/// Codeforces puts a test's time, memory and exit codes on the line of its verdict.
const LONGEST_LINE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    /// Judges have many words for a failure and few for a success, so an unknown one counts as a failure.
    Other,
}

impl Verdict {
    /// That of a line like `Verdict: RUNTIME_ERROR`, or of a failure alone, like `Runtime error on test 7`.
    /// The first line of a checker's log needs no label.
    pub(crate) fn of(line: &[u8], is_log: bool) -> Option<Self> {
        let line = str::from_utf8(line).ok().filter(|line| line.len() <= LONGEST_LINE)?;
        let line = line.to_lowercase().replace('_', " ");
        let labelled = VERDICT_LABELS.iter().find_map(|label| Some(line.split_once(label)?.1));
        let words = labelled.unwrap_or(&line).trim();
        let after = |phrase: &&str| words.strip_prefix(phrase).filter(|rest| !rest.starts_with(char::is_alphabetic));
        let known = VERDICTS.iter().find_map(|(verdict, phrases)| Some((*verdict, phrases.iter().find_map(after)?)));
        let Some((verdict, rest)) = known else {
            return (labelled.is_some() && words.starts_with(char::is_alphabetic)).then_some(Self::Other);
        };
        let stands_alone = verdict.is_failure() && (rest.is_empty() || rest.starts_with(" on test"));
        (labelled.is_some() || is_log || stands_alone).then_some(verdict)
    }

    pub fn is_failure(self) -> bool {
        self != Self::Accepted
    }

    /// What went wrong: "a crash".
    pub fn failure(self) -> Option<&'static str> {
        match self {
            Self::Accepted => None,
            Self::WrongAnswer => Some("a wrong answer"),
            Self::Crash => Some("a crash"),
            Self::TimeLimit => Some("that the time limit was exceeded"),
            Self::MemoryLimit => Some("that the memory limit was exceeded"),
            Self::Other => Some("a verdict other than OK"),
        }
    }

    /// A failure, as a sentence.
    pub fn report(self) -> Option<String> {
        self.failure().map(|failure| format!("The judge reports {failure}."))
    }

    /// A sentence for a failure that no output could show.
    pub fn beyond_output(self) -> Option<String> {
        self.report().filter(|_| self != Self::WrongAnswer)
    }
}

/// Whether a line is a checker's `wrong answer 1st numbers differ - expected: …`, even if its label was not copied.
pub fn is_comparison(line: &[u8]) -> bool {
    line.trim_ascii_end().ends_with(b" differ - expected:")
}
