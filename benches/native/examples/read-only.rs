//! The floor: a process that reads its input and does nothing with it.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut input = io::stdin().lock();
    let mut buffer = vec![0; 32 << 10];
    while input.read(&mut buffer)? > 0 {}
    Ok(())
}
