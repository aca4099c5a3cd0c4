//! `stress` given a source file. Those under `programs/sources/` are named `GAME.RULE.EXTENSION`, for the rule that
//! they fail, or `right`.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use crate::support::{RunResult, WorkDir};

/// Whether `tool` runs and succeeds. Finding it is not enough: macOS and Windows ship stubs that only fail.
fn works(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success())
}

/// A missing compiler skips its language, since Rust's is the only one that a checkout needs.
fn has_or_skips(tool: &str, source: &str) -> bool {
    let has_tool = works(tool);
    if !has_tool {
        // The test harness hides what a passing test prints with `eprintln!`, but not what it writes to the stream.
        let _ = writeln!(std::io::stderr(), "\nSKIPPED the test of {source}: {tool} is missing or does not work");
    }
    has_tool
}

fn stress_source(name: &str) -> RunResult {
    let dir = WorkDir::new();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge/programs/sources").join(name);
    dir.write(name, std::fs::read(source).unwrap());
    let result = dir.run(&["stress", name.split('.').next().unwrap(), "--json", "--", name]);
    let left = dir.path("").read_dir().unwrap().count();
    assert_eq!(left, 1 + usize::from(result.status == Some(1)), "only the failing input may be left: {result:?}");
    result
}

#[test]
fn a_tool_counts_only_if_it_works() {
    assert!(works("rustc"));
    assert!(!works("false") && !works("no-such-compiler"));
}

#[test]
#[ignore = "too slow for every day; npm test runs it"]
fn a_wrong_source_file_gets_its_rule() {
    for (tool, name) in [
        ("python3", "kilani.edges.py"),
        ("python3", "kilani.all-at-once.py"),
        ("python3", "influence.ties.py"),
        ("g++", "kilani.unreachable.cpp"),
        ("g++", "influence.six-neighbours.cpp"),
    ] {
        if has_or_skips(tool, name) {
            stress_source(name).expect(1, &[&format!(r#""rule":"{}""#, name.split('.').nth(1).unwrap())]);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_right_program_gets_a_judges_stack_and_definition() {
    if has_or_skips("g++", "kilani.right.cpp") {
        let result = stress_source("kilani.right.cpp");
        result.expect(0, &[r#""verdict":"no-difference""#, r#""rule":null"#, r#""input":null"#]);
        assert!(result.err.contains("Building: g++ -std=gnu++17 -O2 -DONLINE_JUDGE"), "{}", result.err);
    }
}

#[test]
fn each_language_is_built_and_run_as_on_a_judge() {
    let java = "package a.b;\nclass Helper {}\npublic class Kilani {\n  public static void main(String[] x) {\n    \
                System.out.println(\"judge \" + System.getProperty(\"ONLINE_JUDGE\"));\n  }\n}\n";
    for (tool, name, source) in [
        ("gcc", "a b.c", "#include <stdio.h>\nint main() { printf(\"judge %s\", ONLINE_JUDGE ? \"true\" : \"\"); }"),
        (
            "g++",
            "a.cpp",
            "#include <cstdio>\n#include <numbers>\nint main() { if (std::numbers::pi) puts(\"judge true\"); }",
        ),
        ("rustc", "1105.d.rs", "#![allow(unused)]\nfn main() { println!(\"judge {}\", cfg!(ONLINE_JUDGE)); }"),
        ("javac", "solution.java", java),
        ("node", "a.js", "console.log('judge', require('process').env.ONLINE_JUDGE)"),
    ] {
        if has_or_skips(tool, name) {
            let dir = WorkDir::new();
            dir.write(name, source);
            dir.run(&["stress", "kilani", "--", name]).expect(1, &["  judge true\n", "the same for every input"]);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn windows_formats_work_and_a_checked_build_names_a_stray_index() {
    if has_or_skips("gcc", "a.c") {
        let dir = WorkDir::new();
        let source = "#include <stdio.h>\nstruct { int pad[4], a[2]; } s;\nint main() {\n  __int64 n = -1;\n  \
                      scanf(\"%I64d\", &n);\n  s.a[-(n > 0)]++;\n  printf(\"positive %d\", n > 0);\n}\n";
        dir.write("a.c", source);
        dir.run(&["stress", "kilani", "--", "a.c"]).expect(1, &["positive 1", "A checked build stops at line 6"]);
    }
}

#[cfg(unix)]
#[test]
fn what_may_be_this_machines_fault_is_not_tested() {
    let dir = WorkDir::new();
    let expect_not_tested = |result: RunResult, reason: &str| {
        assert!(result.status == Some(2) && result.out.starts_with("Not tested."), "{result:?}");
        assert!(result.out.contains(reason) && !result.out.contains("rule"), "{result:?}");
    };
    dir.write("a.py", "print(1)");
    std::os::unix::fs::symlink("/usr/bin/false", dir.path("python3")).unwrap();
    for command in [&["a.py"][..], &["python3", "a.py"]] {
        let output = dir.command(&[&["stress", "kilani", "--"], command].concat()).env("PATH", dir.path("")).output();
        expect_not_tested(output.unwrap().into(), "python3 does not work here");
    }
    if has_or_skips("gcc", "a.c") {
        for (source, reason) in [("#include <absent.h>", "absent.h"), ("void f(); int main() { f(); }", "linker")] {
            dir.write("a.c", source);
            expect_not_tested(dir.run(&["stress", "kilani", "--", "a.c"]), reason);
        }
        dir.write("a.c", "\nint mian() {\n}\n");
        dir.run(&["stress", "kilani", "--", "a.c"])
            .expect(2, &["a.c:2: error: the program has no function named main"]);
    }
}

#[test]
fn python_that_recurses_without_end_is_told_so() {
    if has_or_skips("python3", "a.py") {
        let dir = WorkDir::new();
        dir.write(
            "a.py",
            "import sys\nsys.setrecursionlimit(10**9)\ndef dive(): dive()\nif __name__ == '__main__': dive()",
        );
        dir.run(&["stress", "kilani", "--", "a.py"]).expect(1, &["Crash", "Every recursion comes to an end"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_busy_core_is_no_hang() {
    if std::path::Path::new("/proc/self/schedstat").exists() && has_or_skips("python3", "a.py") {
        let dir = WorkDir::new();
        let shares_a_core = "import os, time\nos.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\n\
                             for _ in range(4):\n    if os.fork() == 0:\n        while True: pass\n\
                             while time.process_time() < 0.25: pass\nprint('x' * 2**21)\n";
        dir.write("a.py", shares_a_core);
        dir.run(&["stress", "kilani", "--jobs", "1", "--time-limit", "1", "--", "a.py"])
            .expect(1, &["Too much output"]);
    }
}

#[test]
fn standard_input_is_a_file_of_known_size() {
    if has_or_skips("python3", "a.py") {
        let dir = WorkDir::new();
        dir.write("a.py", "import os\nprint('whole', os.read(0, os.fstat(0).st_size).endswith(b'\\n'))");
        dir.run(&["stress", "kilani", "--", "a.py"]).expect(1, &["whole True"]);
    }
}

#[test]
fn a_source_that_cannot_be_built_is_explained() {
    let dir = WorkDir::new();
    dir.write("a.rs", "fn main() { oops }");
    dir.run(&["stress", "kilani", "--", "a.rs"]).expect(2, &["a.rs does not compile", "cannot find value `oops`"]);
    let without_tools = dir.command(&["stress", "kilani", "--", "a.rs"]).env("PATH", "").output().unwrap();
    RunResult::from(without_tools).expect(2, &["cannot build a.rs: rustc is not installed"]);
}

#[cfg(unix)]
#[test]
fn a_script_runs_by_its_first_line_or_is_explained() {
    use std::os::unix::fs::PermissionsExt;
    let dir = WorkDir::new();
    for (name, text, status, words) in [
        ("./a.py", "#!/bin/sh\necho by the shell", 1, "by the shell"),
        ("b.py", "#!/bin/sh\necho by the shell", 1, "by the shell"),
        ("./plain", "echo 1\n", 2, "does not start with a #! line"),
        ("./windows", "#!/usr/bin/env sh\r\necho 1\r\n", 2, "CR LF"),
        ("./lost", "#!/no/such/thing\n", 2, "interpreter was not found: /no/such/thing"),
        ("solution.exe", "MZ", 2, "-- ./solution.exe"),
        ("./solution.exe", "MZ", 2, "not a program for this system"),
    ] {
        // Written by another process: a thread here that forks while the file is open would leave it busy.
        let write = Command::new("sh").args(["-c", r#"printf %s "$0" > "$1""#, text]).arg(dir.path(name)).status();
        assert!(write.unwrap().success());
        std::fs::set_permissions(dir.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
        dir.run(&["stress", "kilani", "--", name]).expect(status, &[words]);
    }
}
