use std::process::ExitCode;

use crate::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<ExitCode, Failure> {
    Err(Failure::new("validate is not built yet"))
}
