//! A course: lessons as they are written down.

use super::{CodeLine, Frame, Notes, Place, Programs};

pub struct Lesson<Question, Solved> {
    pub title: &'static str,
    /// A `{name}` stands for a figure that the solver works out from the board.
    pub text: &'static [&'static str],
    pub code: &'static [&'static str],
    /// In the judge's [notation](crate::judge::rules::notation).
    pub board: &'static str,
    pub frames: fn(&Solved) -> Vec<Frame>,
    pub start: usize,
    pub question: Question,
    /// The judge's rules that it teaches. The last lesson has all the rest.
    pub rules: &'static [&'static str],
}

pub fn teaching<Q, S>(course: &[Lesson<Q, S>], rule: &str) -> usize {
    course.iter().position(|lesson| lesson.rules.contains(&rule)).map_or(course.len(), |index| index + 1)
}

pub fn place<Q, S>(course: &[Lesson<Q, S>], index: usize) -> Place {
    Place::Lesson { number: index + 1, titles: course.iter().map(|lesson| lesson.title).collect() }
}

pub fn notes<Q, S>(course: &[Lesson<Q, S>], index: usize, figures: &[(&str, String)], programs: Programs) -> Notes {
    let lesson = &course[index];
    let fill = |text: &&str| {
        figures.iter().fold((*text).to_owned(), |text, (name, figure)| text.replace(&format!("{{{name}}}"), figure))
    };
    let earlier = course[..index].iter().flat_map(|lesson| lesson.code);
    let is_new = |text: &str| index > 0 && earlier.clone().all(|line| line.trim() != text.trim());
    Notes {
        title: lesson.title,
        paragraphs: lesson.text.iter().map(fill).collect(),
        code: lesson.code.iter().map(|&text| CodeLine { text, is_new: is_new(text) }).collect(),
        programs: (index + 1 == course.len()).then_some(programs),
    }
}
