//! The time and memory of a program that has passed, beside the judges' limits.

use super::Driver;
use super::tester::Tester;
use crate::input::Game;

struct Limits {
    millis: f64,
    megabytes: u64,
    judge: &'static str,
    sentence: &'static str,
}

/// The strictest that are known.
fn limits(game: Game) -> Limits {
    match game {
        Game::Influence => {
            Limits { millis: 1000.0, megabytes: 128, judge: "Baekjoon's", sentence: "Baekjoon allowed 1 s and 128 MB" }
        }
        Game::Kilani => Limits {
            millis: 2000.0,
            megabytes: 256,
            judge: "Codeforces'",
            sentence: "Codeforces allows 2 s and 256 MB",
        },
    }
}

/// A summary, and a warning for each limit that the program is over.
pub fn summary(tester: &Tester) -> (String, Vec<String>) {
    let record = &tester.record;
    let slowest = format!("The slowest run took {}", duration(record.slowest_millis));
    match tester.options.driver {
        Driver::ByHand => Default::default(),
        Driver::Browser => (format!("{slowest}. Times in a browser are only a guide to a judge's."), Vec::new()),
        Driver::Native => {
            let Limits { millis, megabytes: most, judge, sentence } = limits(tester.options.game);
            let memory = record.peak.map_or(String::new(), |peak| {
                let bound = if peak.is_upper_bound { "at most " } else { "" };
                format!(", and the peak memory was {bound}{}", megabytes(peak.bytes))
            });
            let mut warnings = Vec::new();
            let longest = record.stopped_millis.unwrap_or(0.0).max(record.slowest_millis);
            if longest > millis {
                warnings.push(format!("{} is over {judge} time limit, on this machine.", duration(longest)));
            }
            if let Some(peak) = record.peak.filter(|peak| peak.bytes > most << 20 && !peak.is_upper_bound) {
                warnings.push(format!("{} is over {judge} memory limit.", megabytes(peak.bytes)));
            }
            (format!("{slowest}{memory}. {sentence}."), warnings)
        }
    }
}

pub fn duration(millis: f64) -> String {
    let millis = millis as u64;
    if millis < 1000 { format!("{millis} ms") } else { format!("{}.{} s", millis / 1000, millis % 1000 / 100) }
}

/// Judges count 2²⁰ bytes to a megabyte.
pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}
