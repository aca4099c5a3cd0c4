use std::process::ExitCode;

use landgrab::input::Input;
use landgrab::judge::MAX_LINK_LENGTH;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::Failure;
use crate::files::{self, InputArgs};

const EXAMPLES: &str = "\
Examples:
  landgrab link board.txt
  landgrab generate kilani --seed 7 | landgrab link
  landgrab link board.txt --page file:///home/me/landgrab.html";

/// Where `npm start` serves the page.
const LOCAL_PAGE: &str = "http://localhost:8080/";

/// All but the empty cell's dot, so that no shell or terminal takes part of a link for something else.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.');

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
    address: String,
}

/// A browser would take a bare path's `#` as part of the file's name.
fn parse_address(address: &str) -> Result<String, &'static str> {
    if address.is_empty() || address.contains("://") {
        Ok(address.to_owned())
    } else {
        Err("an address starts with http://, https:// or, for a file on this computer, file://")
    }
}

impl Page {
    /// The address that opens `input`, unless it would be too long.
    pub fn link(&self, input: &Input) -> Option<String> {
        const UNFIT_FOR_ADDRESS: &AsciiSet = &percent_encoding::CONTROLS.add(b' ');
        let page = self.address.split('#').next().filter(|page| !page.is_empty()).unwrap_or(LOCAL_PAGE);
        let text = Some(input.to_string()).filter(|text| text.len() <= MAX_LINK_LENGTH)?;
        let link =
            format!("{}#board={}", utf8_percent_encode(page, UNFIT_FOR_ADDRESS), utf8_percent_encode(&text, ESCAPED));
        (link.len() <= MAX_LINK_LENGTH).then_some(link)
    }
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let link = args.page.link(&args.input.read()?).ok_or_else(|| {
        Failure::new(format!(
            "this input is too large for a link, which holds {MAX_LINK_LENGTH} characters; open the file in the page instead"
        ))
    })?;
    files::print(&(link + "\n"))?;
    Ok(ExitCode::SUCCESS)
}
