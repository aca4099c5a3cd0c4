//! Prints the most bytes that solving a file holds at once. It is a program of its own because counting costs time.

use std::error::Error;
use std::fs::File;

use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: peak-heap FILE")?;
    landgrab::input::answer::solve(&mut File::open(path)?, None)?;
    println!("{}", HEAP.peak_usage());
    Ok(())
}
