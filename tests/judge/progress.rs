//! What a terminal shows while a command works. A search with a time limit is long on any machine.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use nix::pty::{Winsize, openpty};

use crate::support::{RunResult, WorkDir, case};

const LONG_SEARCH: [&str; 6] = ["search", "board.txt", "--moves", "40", "--time-limit", "2.5"];
const ERASE_LINE: &str = "\x1b[2K";

fn dir() -> WorkDir {
    let dir = WorkDir::new();
    let board = ["generate", "influence", "--size", "26", "--pieces", "4", "--players", "2", "--data-sets", "1"];
    dir.write("board.txt", dir.run(&board).out);
    dir
}

/// All that the command wrote to a terminal, which is both its standard output and its standard error.
fn on_terminal(dir: &WorkDir, arguments: &[&str], meanwhile: impl FnOnce(&mut Child)) -> String {
    let terminal = openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
    let mut child = (dir.command(arguments).env("TERM", "xterm").stdin(Stdio::piped()))
        .stdout(terminal.slave.try_clone().unwrap())
        .stderr(terminal.slave)
        .spawn()
        .unwrap();
    meanwhile(&mut child);
    drop(child.stdin.take());
    let mut shown = Vec::new();
    // On Linux, reading a terminal that has been closed gives an error, not the end of the stream.
    let _ = File::from(terminal.master).read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap().replace("\r\n", "\n")
}

#[test]
fn long_work_is_named_and_the_line_is_erased_before_the_result() {
    let shown = on_terminal(&dir(), &LONG_SEARCH, |_| {});
    assert!(shown.contains("Searching, "), "{shown:?}");
    let rest = shown.rsplit(ERASE_LINE).next().unwrap();
    assert!(rest.contains("DATA SET #1\nPlayer 1") && !rest.contains("Searching"), "{shown:?}");
}

#[test]
fn without_a_terminal_long_work_is_silent() {
    let RunResult { status, err, .. } = dir().run(&LONG_SEARCH);
    assert_eq!((status, err.as_str()), (Some(0), ""));
}

#[test]
fn waiting_for_input_draws_nothing_over_whoever_types_it() {
    for arguments in [&["solve"][..], &["solve", "--board", "1"]] {
        let shown = on_terminal(&WorkDir::new(), arguments, |child| {
            thread::sleep(Duration::from_millis(1500));
            child.stdin.as_ref().unwrap().write_all(case("influence-sample.in").as_bytes()).unwrap();
        });
        assert_eq!(shown, case("influence-sample.out"));
    }
}
