use std::time::Duration;

/// Longer limits are cut to this, so that multiplying one or adding it to the clock cannot overflow.
const LONGEST_SECONDS: f64 = 1e9;

/// Reads a `--time-limit` of at least `least` seconds.
pub fn parse(text: &str, least: f64) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= least);
    let seconds = seconds.ok_or_else(|| format!("expected seconds, at least {least}, such as 2 or 0.5"))?;
    Ok(Duration::from_secs_f64(seconds.min(LONGEST_SECONDS)))
}
