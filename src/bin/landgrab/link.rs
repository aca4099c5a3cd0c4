use std::process::ExitCode;

use landgrab::LinkError;
use landgrab::input::Input;
use landgrab::input::link::{NotAnAddress, PageAddress};

use crate::Failure;
use crate::files::{self, InputArgs};

const EXAMPLES: &str = "\
Examples:
  landgrab link board.txt
  landgrab generate kilani --seed 7 | landgrab link
  landgrab link board.txt --page file:///home/me/landgrab.html";

/// Where `npm start` serves the page.
const LOCAL_PAGE: &str = "http://localhost:8080/";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    page: Page,
}

#[derive(clap::Args)]
pub struct Page {
    /// Where the page lives, for links
    #[arg(long = "page", value_name = "URL", env = "LANDGRAB_PAGE", hide_env_values = true, default_value = LOCAL_PAGE)]
    #[arg(value_parser = parse_address)]
    address: PageAddress,
}

/// An empty `LANDGRAB_PAGE` is treated as unset.
fn parse_address(address: &str) -> Result<PageAddress, NotAnAddress> {
    PageAddress::new(if address.is_empty() { LOCAL_PAGE } else { address })
}

impl Page {
    /// The address that opens `input`, unless it would be too long.
    pub fn link(&self, input: &Input) -> Option<String> {
        self.address.link(&input.to_string())
    }
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let too_long = || Failure::new(format!("{}; open the file in the page instead", LinkError::TooLong));
    let link = args.page.link(&args.input.read()?).ok_or_else(too_long)?;
    files::write_stdout(&(link + "\n"))?;
    Ok(ExitCode::SUCCESS)
}
