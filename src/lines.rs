//! The lines of a text, however it was saved: with LF, CRLF or CR, and any byte order mark.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

#[derive(Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("too long: a line takes at most {0} bytes")]
    TooLong(usize),
}

/// Yields each line as soon as it has ended, so that it can serve a pipe.
pub(crate) struct Lines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    max_bytes: usize,
    line: Vec<u8>,
    number: usize,
    is_after_return: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R, max_bytes: usize) -> Self {
        let source = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(source));
        Self { source, max_bytes, line: Vec::new(), number: 0, is_after_return: false }
    }

    /// Of the line that was read last, from 1.
    pub(crate) fn number(&self) -> usize {
        self.number.max(1)
    }

    /// Without its end. The LF after a CR is not waited for.
    pub(crate) fn read(&mut self) -> Result<Option<&[u8]>, LineError> {
        self.line.clear();
        if self.is_after_return && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        self.is_after_return = false;
        if self.source.fill_buf()?.is_empty() {
            return Ok(None);
        }
        self.number += 1;
        loop {
            let bytes = self.source.fill_buf()?;
            let end = bytes.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let length = end.unwrap_or(bytes.len());
            let is_over = end.is_some() || bytes.is_empty();
            self.line.extend(&bytes[..length]);
            self.is_after_return = bytes.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if self.line.len() > self.max_bytes {
                return Err(LineError::TooLong(self.max_bytes));
            }
            if is_over {
                return Ok(Some(&self.line));
            }
        }
    }
}
