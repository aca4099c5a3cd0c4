use std::thread;
use std::time::{Duration, Instant};

/// Sleeps for a small share of the time since `started`, so that quick runs end promptly and long ones cost little.
pub fn pause(started: Instant) {
    thread::sleep((started.elapsed() / 16).clamp(Duration::from_micros(100), Duration::from_millis(5)));
}
