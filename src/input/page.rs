//! Landgrab's own page as one file. Its script holds example boards, which are not what anyone meant by the file.

use memchr::memmem;

/// The title comes within so many bytes, before any script.
const HEAD_BYTES: usize = 2 << 10;
/// Today's, and that of earlier releases.
const TITLES: [&str; 2] = ["<title>Landgrab: breadth-first search on a board</title>", "<title>Landgrab</title>"];
/// What the page puts after its title when it exports itself, up to a link's fragment.
const ENCLOSURE: &[u8] = br#"<meta name="landgrab-board" content=""#;

pub struct SavedPage<'a> {
    /// Of the link that the page opens on, if it was exported with a board.
    pub fragment: Option<&'a str>,
}

impl<'a> SavedPage<'a> {
    pub fn of(text: &'a [u8]) -> Option<Self> {
        let head = &text[..text.len().min(HEAD_BYTES)];
        memmem::find(head, b"<html")?;
        let end_of = |title: &str| Some(memmem::find(head, title.as_bytes())? + title.len());
        let after_title = &text[TITLES.into_iter().find_map(end_of)?..];
        let content = after_title.trim_ascii_start().strip_prefix(ENCLOSURE);
        let fragment = content.and_then(|content| str::from_utf8(&content[..memchr::memchr(b'"', content)?]).ok());
        Some(Self { fragment })
    }
}
