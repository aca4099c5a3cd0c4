//! Addresses that open an input in the page.

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};

/// The most characters in a link to the page. Longer addresses get cut or refused on their way to a browser.
pub const MAX_LINK_LENGTH: usize = 32_000;

const UNFIT_FOR_ADDRESS: &AsciiSet = &CONTROLS.add(b' ');
/// All but the empty cell's dot, so that no shell or terminal takes part of a link for something else.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.');

/// Where the page lives.
#[derive(Clone, Debug)]
pub struct PageAddress(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an address starts with http://, https:// or, for a file on this computer, file://")]
pub struct NotAnAddress;

impl PageAddress {
    /// Drops a fragment, and the white space round a pasted address.
    /// A bare path is refused, as a browser would take the link's `#` as part of the file's name.
    pub fn new(address: &str) -> Result<Self, NotAnAddress> {
        let page = address.trim().split('#').next().filter(|page| page.contains("://")).ok_or(NotAnAddress)?;
        Ok(Self(utf8_percent_encode(page, UNFIT_FOR_ADDRESS).to_string()))
    }

    /// The address that opens an input's text, unless it would be too long.
    pub fn link(&self, text: &str) -> Option<String> {
        let link = (text.len() <= MAX_LINK_LENGTH)
            .then(|| format!("{}#board={}", self.0, utf8_percent_encode(text, ESCAPED)))?;
        (link.len() <= MAX_LINK_LENGTH).then_some(link)
    }
}

/// What follows the `#`, if `text` is only a link that opens a board or an exercise, or an `iframe` that shows one.
pub fn fragment_of(text: &str) -> Option<&str> {
    let text = text.trim();
    let link = match text.strip_prefix("<iframe ") {
        Some(attributes) => attributes.split_once("src=\"")?.1.split('"').next()?,
        None => text.trim_matches(['<', '>', '"', '\'', '`', '“', '”']),
    };
    if link.contains(char::is_whitespace) {
        return None;
    }
    let (_, fragment) = link.split_once('#')?;
    let (form, _) = fragment.split_once('=')?;
    let is_compact = form.strip_prefix('v').is_some_and(|version| version.parse::<u32>().is_ok());
    (["board", "learn", "puzzle"].contains(&form) || is_compact).then_some(fragment)
}

#[cfg(test)]
mod tests {
    use super::PageAddress;

    #[test]
    fn white_space_round_an_address_is_no_part_of_it() {
        assert_eq!(PageAddress::new(" http://a/\n").unwrap().link("1").unwrap(), "http://a/#board=1");
    }
}
