//! Outputs that came along.

use landgrab::input::answer::Answer;
use landgrab::input::find::Found;

use super::{SMALL, found};
use crate::{INFLUENCE, KILANI};

type Pair = (Option<String>, Option<String>);

fn outputs_of(found: &Found) -> Pair {
    let expected = found.expected.as_ref().map(|output| output.value.to_string());
    (expected, found.own_output.as_ref().map(|output| output.value.clone()))
}

/// Each input's expected and own output, with "" for none.
#[track_caller]
fn assert_outputs(text: &str, wanted: &[(&str, &str)]) {
    let given = |text: &str| (!text.is_empty()).then(|| format!("{text}\n"));
    let wanted: Vec<Pair> = wanted.iter().map(|(expected, own)| (given(expected), given(own))).collect();
    assert_eq!(found(text).iter().map(outputs_of).collect::<Vec<_>>(), wanted, "{text}");
}

#[test]
fn a_labelled_output_is_the_expected_one() {
    for below in [
        "Output\n1 2 3",
        "OutputCopy\n1 2 3",
        "output\nCopy\n1 2 3",
        "ans = 1 2 3",
        "=> 1 2 3",
        "-> 1 2 3",
        "답: 1 2 3",
        "out:\n1 2 3",
        "예제 출력 1\n1 2 3",
        "输出样例\n1 2 3",
        "expected_output = 1 2 3",
        "Output for the sample input\n1 2 3",
        "Правильный ответ: 1 2 3",
    ] {
        assert_outputs(&format!("{KILANI}{below}"), &[("1 2 3", "")]);
        assert_outputs(&format!("/*\n{KILANI}{below}\n*/\nint ans = 0;"), &[("1 2 3", "")]);
    }
    let output = "DATA SET #1\n5\n13\n7";
    for below in [output, &format!("Sample output\n{output}"), "Answer\n5\n13\n7"] {
        assert_outputs(&format!("{INFLUENCE}{below}"), &[(output, "")]);
        assert_outputs(&format!("{INFLUENCE}{below}\n{INFLUENCE}"), &[(output, ""), ("", "")]);
    }
}

#[test]
fn other_numbers_are_no_output() {
    for below in [
        "Output\n1 2",
        "Result\n111\n112\n122",
        "Output\nnone\n1 2 3",
        "$ ./a.out < test\n1 2 3",
        "So the answer is surely not:\n1 2 3",
    ] {
        assert_outputs(&format!("--\n{KILANI}{below}"), &[("", "")]);
    }
}

#[test]
fn each_test_of_an_editor_has_its_own() {
    let (first, second) = (SMALL.replace('\n', "\\n"), KILANI.replace('\n', "\\n"));
    let text = format!(r#"[{{"input":"{first}","output":"2 3\n"}},{{"input":"{second}","output":"11 7 1"}}]"#);
    assert_outputs(&text, &[("2 3", ""), ("11 7 1", "")]);
    let text = format!(r#"[{{"answer": "2 3", "test": "{first}"}}, {{"answer": "4 1", "test": "{first}"}}]"#);
    assert_outputs(&text, &[("", ""), ("", "")]);
}

#[test]
fn a_verdict_has_the_programs_output_and_the_judges() {
    let labels = [
        ("Input", "Output", "Answer"),
        ("Input", "Participant's output", "Jury's answer"),
        ("Ввод", "Вывод", "Ответ"),
        ("Input", "Your output", "Expected output"),
    ];
    for (input, own, judge) in labels {
        for printed in ["10 8 1", "ans = 5\n111#22\n1#1222\n10 8 1", KILANI.trim_end()] {
            let test = format!("{input}\n{KILANI}{own}\n{printed}\n{judge}\n11 7 1\n");
            assert_outputs(&test, &[("11 7 1", printed)]);
            let test =
                format!("7\nTime: 15 ms\nVerdict: WRONG_ANSWER\n{test}Checker Log\nwrong answer 1st numbers differ\n");
            assert_outputs(&test.repeat(2), &[("11 7 1", printed); 2]);
        }
    }
    assert_outputs(&format!("{KILANI}expected 11 7 1\nI get: 10 8 1\nwhy?"), &[("11 7 1", "10 8 1")]);
    let right = "DATA SET #1\n5\n13\n7";
    let wrong = "DATA SET #1\n5\n13\n8";
    assert_outputs(&format!("{INFLUENCE}Output\n{wrong}\nAnswer\n{right}\nbye"), &[(right, wrong)]);
}

#[test]
fn another_answer_than_ours_is_pointed_out() {
    let note = |text: String| {
        let only = &found(text)[0];
        only.disagreement(&Answer::of(&only.reading.input)).map(|note| (note.line(), note.to_string()))
    };
    assert_eq!(note(format!("{SMALL}Output\n2 3\n")), None);
    assert_eq!(
        note(format!("{SMALL}Output\n2 2\n")),
        Some((5, "the text expects 2 2, but the answer is 2 3".to_owned()))
    );
    let (_, message) = note("2\n2\n1\n.\n2\n1\n!\nDATA SET #1\n1\n1\nDATA SET #2\n1\n1\n".to_owned()).unwrap();
    assert_eq!(message, "the text expects 1 1 for data set 2, but the answer is 1 0");
}

#[test]
fn cases_below_a_count_have_a_line_of_the_output_each() {
    let text = format!("5\n{SMALL}{}Output\n2 3\n{}", KILANI.repeat(4), "11 7 1\n".repeat(4));
    assert_outputs(&text, &[("2 3", ""), ("11 7 1", ""), ("11 7 1", ""), ("11 7 1", ""), ("11 7 1", "")]);
    assert_outputs(&format!("2\n{SMALL}{SMALL}Output\n2 3\n"), &[("", ""); 2]);
}

#[test]
fn outputs_that_do_not_follow_their_inputs_are_given_to_none() {
    assert_outputs(&format!("{SMALL}{SMALL}Output 1\n2 3\nOutput 2\n4 1\n"), &[("", ""); 2]);
    assert_outputs(&format!("Expected: 2 3\n{SMALL}Expected: 4 1\n{SMALL}"), &[("", ""); 2]);
}

#[test]
fn surplus_numbers_are_part_of_the_programs_output() {
    assert_outputs(&format!("{SMALL}My output:\n2 3\n7\nthanks"), &[("", "2 3\n7")]);
}

#[test]
fn two_outputs_on_a_line_each_go_by_their_own_label() {
    for (line, wanted) in [
        ("Expected: 2 3, got: 4 1", ("2 3", "4 1")),
        ("Expected 1: 2 3, got: 4 1", ("2 3", "4 1")),
        ("expected 2 3 but got 4 1", ("2 3", "4 1")),
        ("got 4 1, expected 2 3", ("2 3", "4 1")),
        ("Output: 4 1; Answer: 2 3", ("2 3", "4 1")),
        ("정답: 2 3 / 출력: 4 1", ("2 3", "4 1")),
        ("I got 4 1 instead of 2 3", ("2 3", "4 1")),
        ("should be 2 3 not 4 1", ("2 3", "")),
        ("output 4 1 instead of 2 3", ("2 3", "4 1")),
        ("output 4 1, not 2 3", ("", "")),
        ("Answer to test 2 is: 2 3", ("2 3", "")),
    ] {
        assert_outputs(&format!("{SMALL}{line}\n"), &[wanted]);
        assert_outputs(&format!("/*\n{SMALL}{line}\n*/"), &[wanted]);
    }
}

#[test]
fn a_label_has_whole_words_and_no_negation() {
    for label in [
        "Copyright",
        "Alright:",
        "Unexpected output:",
        "Not the answer:",
        "The answer isn't",
        "should not be",
        "ans !=",
        "Incorrect expected output:",
        "틀린 답:",
        "错误答案:",
        "Неправильный ответ:",
        "Falsche Ausgabe:",
    ] {
        for gap in [" ", "\n"] {
            assert_outputs(&format!("{SMALL}{label}{gap}4 1\n"), &[("", "")]);
            assert_outputs(&format!("/*\n{SMALL}{label}{gap}4 1\nAnswer: 2 3\n*/"), &[("2 3", "")]);
        }
    }
}

#[test]
fn a_heading_may_share_its_labels_line() {
    let [right, wrong] = ["DATA SET #1\n5\n13\n7", "DATA SET #1\n5\n13\n8"];
    for above in ["", "Input\n", "/*\n"] {
        assert_outputs(&format!("{above}{INFLUENCE}My output: {right}\n"), &[("", right)]);
        assert_outputs(&format!("{above}{INFLUENCE}Output: {wrong}\nAnswer:\n{right}\n"), &[(right, wrong)]);
    }
}

#[test]
fn an_assertion_gives_the_expected_answer() {
    for value in ["[4, 1]", "(4, 1)", "\"4 1\"", "'4 1\\n'"] {
        assert_outputs(&format!("assert run(\"\"\"{SMALL}\"\"\") == {value}\n"), &[("4 1", "")]);
        assert_outputs(&format!("assert run({SMALL:?}) != {value}\n"), &[("", "")]);
    }
    assert_outputs(&format!("\"\"\"\n{SMALL}\"\"\"\nans = [0, 0]\n"), &[("", "")]);
}

#[test]
fn a_programs_output_is_its_own_unless_it_is_called_right() {
    for (below, wanted) in [
        ("Program output: 4 1", ("", "4 1")),
        ("Ответ программы: 4 1", ("", "4 1")),
        ("The code should print 2 3", ("2 3", "")),
        ("Code\nAnswer: 2 3", ("2 3", "")),
    ] {
        assert_outputs(&format!("{SMALL}{below}\n"), &[wanted]);
    }
}
