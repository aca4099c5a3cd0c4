//! Programs as contestants write them, right and wrong, chosen by the first argument.
//! The tests compile this folder with `rustc` alone, so it can share nothing with the diagnosis.

mod influence;
mod kilani;

use std::io::{Read, Write};
use std::process::{Command, exit};
use std::time::Duration;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let mode = arguments[1].as_str();
    match mode {
        "ignore-input" => println!("\u{1b}[2Jhello\u{7}"),
        "flood" => loop {
            println!("{}", "1 ".repeat(1000));
        },
        "abort" => {
            (1..=20_000).for_each(|line| eprintln!("debug line {line}"));
            std::process::abort();
        }
        // Holds a lock on a new file in the folder for as long as it lives.
        "linger" => {
            let mut file = std::fs::File::create(format!("{}/{}.lock", arguments[2], std::process::id())).unwrap();
            file.lock().unwrap();
            file.write_all(b"locked").unwrap();
            std::thread::sleep(Duration::from_secs(120));
        }
        "fork-and-wait" | "fork-and-leave" => {
            let mut child = Command::new(&arguments[0]).args(["linger", &arguments[2]]).spawn().unwrap();
            let lock = format!("{}/{}.lock", arguments[2], child.id());
            while std::fs::metadata(&lock).map_or(true, |file| file.len() == 0) {
                std::thread::sleep(Duration::from_millis(1));
            }
            if mode == "fork-and-wait" {
                child.wait().unwrap();
            }
            exit(3);
        }
        _ => {
            let mut input = String::new();
            std::io::stdin().read_to_string(&mut input).unwrap();
            let tokens: Vec<&str> = input.split_whitespace().collect();
            if mode == "kilani" {
                kilani::main(&tokens, &arguments[2])
            } else {
                influence::main(&tokens, &arguments[2])
            }
        }
    }
}
