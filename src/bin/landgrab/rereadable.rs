//! An input that is solved while it is read, and can be read again if it turns out to be more than a clean input.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use landgrab::text::MAX_TEXT_BYTES;

use crate::progress;

pub enum Rereadable {
    /// A file on a disk, and where its text starts.
    Seekable(File, u64),
    /// A pipe or a terminal, and what it has given so far.
    Stream(Box<dyn Read>, Vec<u8>),
}

impl Rereadable {
    pub fn of_file(mut file: File) -> Self {
        let is_on_disk = file.metadata().is_ok_and(|metadata| metadata.is_file());
        match file.stream_position() {
            Ok(start) if is_on_disk => Self::Seekable(file, start),
            _ => Self::Stream(Box::new(file), Vec::new()),
        }
    }

    pub fn of_standard_input() -> Self {
        #[cfg(unix)]
        if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
            return Self::of_file(descriptor.into());
        }
        Self::Stream(Box::new(io::stdin().lock()), Vec::new())
    }

    /// The whole text from its start, or one byte more than the limit on a text.
    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        let (rest, mut bytes): (Box<dyn Read>, _) = match self {
            Self::Seekable(mut file, start) => {
                file.seek(SeekFrom::Start(start))?;
                (Box::new(file), Vec::new())
            }
            Self::Stream(stream, given) => (stream, given),
        };
        let room = (MAX_TEXT_BYTES + 1).saturating_sub(bytes.len());
        progress::suspend(|| rest.take(room as u64).read_to_end(&mut bytes))?;
        Ok(bytes)
    }
}

impl Read for Rereadable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Seekable(file, _) => file.read(buffer),
            Self::Stream(stream, given) => {
                let length = progress::suspend(|| stream.read(buffer))?;
                given.extend_from_slice(&buffer[..length]);
                // Reading a terminal again would make the user press Ctrl+D twice.
                if length == 0 && !buffer.is_empty() {
                    *stream = Box::new(io::empty());
                }
                Ok(length)
            }
        }
    }
}
