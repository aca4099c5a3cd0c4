//! What holds for every input in every wrapper.

use landgrab::input::Input;
use landgrab::input::find::{Inventory, find};
use landgrab::input::read::read;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::wrappers::{prose, wrapper};
use crate::inputs::{damaged_text, input, seeded};
use crate::{INFLUENCE, KILANI, accepted};

/// The whole inputs that are offered, and whether a damaged board is listed beside them.
fn inputs_in(text: &str) -> Option<(Vec<Input>, bool)> {
    let Inventory { inputs, damaged } = find(text.as_bytes(), None).ok()?;
    Some((inputs.into_iter().map(|found| found.reading.input).collect(), !damaged.is_empty()))
}

/// Damage after which the lines are no longer a board, unlike a cell or a digit put in the place of another.
#[derive(Clone, Copy, Debug)]
enum Blow {
    LoseLine,
    DoubleLine,
    AddLine(&'static str),
    Insert(&'static str),
    Replace(&'static str),
    CutOff,
}

fn blow() -> impl Strategy<Value = Blow> {
    let junk =
        || select(&["?", "o", "ab", "\"", "'", "`", "*", "/", ">", "-", ":", "\\", "<", "&", "*/", "é", "\0"][..]);
    prop_oneof![
        Just(Blow::LoseLine),
        Just(Blow::DoubleLine),
        Just(Blow::CutOff),
        select(&["oops", "Output", "Input", "```", "..", "1", "*/"][..]).prop_map(Blow::AddLine),
        junk().prop_map(Blow::Insert),
        junk().prop_map(Blow::Replace),
    ]
}

fn strike(text: &str, blow: Blow, place: Index) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    // Lines are struck alike, so that the short ones of the header get their share.
    let line = place.index(lines.len());
    let depth = place.index(lines.len() * 1000) % 1000;
    let column = lines[line].floor_char_boundary(depth * lines[line].len() / 1000);
    let end = lines[line].ceil_char_boundary(column + 1);
    match blow {
        Blow::LoseLine => drop(lines.remove(line)),
        Blow::DoubleLine => lines.insert(line, lines[line].clone()),
        Blow::AddLine(added) => lines.insert(line, added.to_owned()),
        Blow::Insert(junk) => lines[line].insert_str(column, junk),
        Blow::Replace(junk) => lines[line].replace_range(column..end, junk),
        Blow::CutOff => lines.truncate(line),
    }
    lines.join("\n") + "\n"
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn wrapped_inputs_are_found_among_prose(parts in vec((prose(), input(), wrapper()), 1..4), end in prose()) {
        let mut text = String::new();
        let mut lines = Vec::new();
        for (prose, input, wrapper) in &parts {
            text += prose;
            let first = text.lines().count() as u32 + 1;
            text += &wrapper.wrap(&input.to_string());
            lines.push(first..=text.lines().count() as u32);
        }
        text += &end;
        let Inventory { inputs: all, damaged } = find(text.as_bytes(), None).map_err(|error| TestCaseError::fail(format!("{error} in\n{text}")))?;
        prop_assert_eq!(damaged, [], "{}", text);
        prop_assert!(all.iter().map(|found| &found.reading.input).eq(parts.iter().map(|part| &part.1)), "{text}");
        for (used, wrapped) in all.iter().zip(lines).filter_map(|(found, lines)| Some((found.lines.as_ref()?, lines))) {
            prop_assert!(wrapped.contains(used.start()) && wrapped.contains(used.end()), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// The damage comes before the wrapping or after it. Only what the reader makes of the bare text may differ.
    #[test]
    fn damage_never_gives_another_board(
        (input, wrapper, above, below) in (input(), wrapper(), prose(), prose()),
        (blow, place, is_wrapped_first) in (blow(), any::<Index>(), any::<bool>()),
    ) {
        let bare = strike(&input.to_string(), blow, place);
        let wrapped = if is_wrapped_first { strike(&wrapper.wrap(&input.to_string()), blow, place) } else { wrapper.wrap(&bare) };
        let text = format!("{above}{wrapped}{below}");
        if let Some((found, _)) = inputs_in(&text).filter(|(found, _)| found.iter().any(|found| *found != input)) {
            let unwrapped = read(bare.as_bytes(), None).map(|reading| vec![reading.input]);
            prop_assert_eq!(Ok(found), unwrapped, "{}", text);
        }
    }

    /// A board of a few cells, once broken up, is no different from stray numbers.
    #[test]
    fn neither_a_damaged_board_nor_a_whole_one_beside_it_is_dropped(
        (wrapper, between, blow, place) in (wrapper(), prose(), blow(), any::<Index>()),
        (whole, damaged) in (input(), select(&[KILANI, INFLUENCE][..])),
    ) {
        let blow = if matches!(blow, Blow::CutOff) && place.index(damaged.lines().count()) < 4 { Blow::LoseLine } else { blow };
        let text = [wrapper.wrap(&whole.to_string()), wrapper.wrap(&strike(damaged, blow, place))].join(&between);
        let both = vec![whole, accepted(damaged).input];
        let (found, has_damage) = inputs_in(&text).unwrap_or_default();
        prop_assert!(found == both || (has_damage && found == both[..1]), "{text}");
    }

    #[test]
    fn a_refusal_is_at_a_place_in_the_text(damaged in damaged_text(), wrapper in wrapper(), above in prose()) {
        let text = above + &wrapper.wrap(&damaged);
        if let Err(error) = find(text.as_bytes(), None) {
            let line = text.split('\n').nth(error.line() as usize - 1).unwrap();
            prop_assert!((error.column() - 1 + error.length()) as usize <= line.chars().count(), "{error} in\n{text}");
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
