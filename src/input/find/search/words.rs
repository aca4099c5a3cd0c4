//! A line of words between runs: a label, perhaps with numbers after it, or prose.

use std::slice;

use super::{Above, Search, inputs_before_damage};
use crate::input::find::inputs::Damage;
use crate::input::find::label::{Label, Source, length_of_output, start_of_value};
use crate::input::find::outputs::{Outputs, printout};
use crate::input::find::pieces::Piece;
use crate::input::find::shape::LineShape;
use crate::input::find::{Found, sentence};

impl Search<'_> {
    pub(super) fn take_words(&mut self, piece: &Piece, start: usize) -> Result<(), Damage> {
        let text = &piece.text[start..];
        if str::from_utf8(text).is_ok_and(crate::text::is_copy_button) {
            return Ok(());
        }
        let value =
            start_of_value(text, &mut self.line).map(|index| (index, LineShape::of(&text[index..], &mut self.line)));
        let value = value.filter(|(_, shape)| shape.may_start_input());
        let label = Label::of(&text[..value.map_or(text.len(), |(index, _)| index)]);
        if let (Some(Label::Output(Source::Judge | Source::Contestant)), Some((index, _))) = (label, value)
            && let Some(length) = length_of_output(&text[..index], &mut self.line)
        {
            self.take_words(&Piece { text: piece.text[..start + length].into(), ..*piece }, start)?;
            return self.end_run().and_then(|()| self.take_words(piece, start + length));
        }
        let above = std::mem::replace(&mut self.above, Above::Words);
        match (label, &mut self.outputs) {
            (Some(Label::Input), _) => {
                self.end_outputs(self.inputs.found.len());
                self.above = Above::InputLabel { is_heading: piece.is_whole_line && start == 0 && value.is_none() };
            }
            (Some(Label::Heading), Some(outputs)) => outputs.add_heading(text, piece.place),
            (Some(Label::Output(source)), Some(outputs)) => {
                let lacks_answer = matches!(&self.inputs.found[..], [.., earlier, _] if earlier.expected.is_none());
                if lacks_answer && source != Source::Contestant && outputs.has(source) {
                    self.misplaced = Some(source);
                }
                outputs.open(source);
                if above == (Above::Input { has_heading: true }) && source != Source::Judge && value.is_none() {
                    self.take_printout(piece);
                }
            }
            (Some(Label::Output(source)), None)
                if self.inputs.count() == 0 && matches!(value, Some((_, LineShape::Numbers))) =>
            {
                self.misplaced = Some(source);
            }
            (None, Some(outputs)) => outputs.close(),
            (_, None) => {}
        }
        // Numbers may share their label's line, but "n = 3 4" starts no input.
        let is_output = self.outputs.as_ref().is_some_and(Outputs::is_open);
        let is_input = |index: usize, shape| text[index - 1] == b':' && shape != LineShape::Numbers;
        let value = value.filter(|&(index, shape)| is_output || is_input(index, shape));
        let words = &text[..value.map_or(text.len(), |(index, _)| index)];
        sentence::check_no_input(words, piece.place).map_err(|error| Damage { error, first: None })?;
        value.map_or(Ok(()), |(index, shape)| {
            self.run.starts_with_value = !is_output && shape == LineShape::Number;
            self.push(piece, start + index, None, shape)
        })
    }

    /// A program may echo its input, but another input below `label` is one more of the text's.
    fn take_printout(&mut self, label: &Piece) {
        let Some((outputs, last)) = self.outputs.as_mut().zip(self.inputs.found.last()) else { return };
        let is_echo = |found: &Found| found.reading.input == last.reading.input;
        if let Some(printout) = printout(&self.text[label.end..])
            && inputs_before_damage(printout, None, slice::from_ref(last)).iter().all(is_echo)
        {
            outputs.add_printout(printout, label.place.line + 1);
            self.taken_up_to = label.end + printout.len();
        }
    }
}
