//! Bytes in any encoding, as blocks of text with `\n` for a line end.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use shashki_rules::board::typed::composed;

use crate::error::FileError;
use crate::limits::MAX_FILE_BYTES;

const BLOCK: u64 = 1 << 16;
/// The encoding is guessed from this much of a file, from its first letter beyond ASCII on.
const SAMPLE: u64 = 1 << 19;
/// The detector is slower than all the rest of reading, so it sees no more than this.
const MAX_EVIDENCE: usize = 1 << 14;

pub struct TextDecoder<R> {
    input: R,
    bytes_read: u64,
    /// `None` while no encoding was given and all has been ASCII.
    decoder: Option<Decoder>,
    is_given: bool,
    /// Some bytes were no text in that encoding.
    has_errors: bool,
    ended_in_return: bool,
}

impl<R: Read> TextDecoder<R> {
    pub fn new(input: R, encoding: Option<&'static Encoding>) -> Self {
        let decoder = encoding.map(Encoding::new_decoder);
        Self {
            input,
            bytes_read: 0,
            decoder,
            is_given: encoding.is_some(),
            has_errors: false,
            ended_in_return: false,
        }
    }

    /// The encoding that was given or guessed. Plain ASCII has none.
    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.decoder.as_ref().map(Decoder::encoding)
    }

    /// The encoding, if it rests on a guess. A byte-order mark leaves no doubt, and neither does
    /// UTF-8, for as long as it is valid, since text in another encoding hardly ever is.
    pub fn guessed_encoding(&self) -> Option<&'static Encoding> {
        let is_certain = |taken| {
            self.is_given || (!self.has_errors && [UTF_8, UTF_16LE, UTF_16BE].contains(&taken))
        };
        self.encoding().filter(|&taken| !is_certain(taken))
    }

    /// Adds the next block to `text`, and returns whether more may follow.
    pub fn read_into(&mut self, text: &mut String) -> Result<bool, FileError> {
        let mut bytes = Vec::with_capacity(BLOCK as usize);
        let is_first = self.bytes_read == 0;
        let mut goes_on = self.read(BLOCK, &mut bytes)?;
        if self.decoder.is_none() && !bytes.is_ascii() {
            goes_on = goes_on && self.read(SAMPLE, &mut bytes)?;
            self.decoder = Some(guess(&bytes).new_decoder());
        }
        let mut ascii = UTF_8.new_decoder_without_bom_handling();
        let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
        let mut block = String::with_capacity(3 * bytes.len() + 16);
        self.has_errors |= decoder.decode_to_string(&bytes, &mut block, !goes_on).2;
        if is_first && is_binary(&block) {
            // No encoding was guessed for what is not text.
            self.decoder = None;
            return Err(FileError::NotText);
        }
        let is_split_pair = self.ended_in_return && block.starts_with('\n');
        self.ended_in_return = block.ends_with('\r');
        let mut lines = block[usize::from(is_split_pair)..].split('\r');
        text.extend(lines.next());
        text.extend(lines.flat_map(|line| ["\n", line.strip_prefix('\n').unwrap_or(line)]));
        Ok(goes_on)
    }

    /// Returns whether there were as many bytes as were wanted.
    fn read(&mut self, wanted: u64, bytes: &mut Vec<u8>) -> Result<bool, FileError> {
        let count = (&mut self.input).take(wanted).read_to_end(bytes)? as u64;
        self.bytes_read += count;
        if self.bytes_read > MAX_FILE_BYTES {
            Err(FileError::TooLarge)
        } else {
            Ok(count == wanted)
        }
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let from_first_letter = |line: &'_ [u8]| {
        Encoding::ascii_valid_up_to(line).saturating_sub(MAX_EVIDENCE / 16)..line.len()
    };
    let evidence = lines.flat_map(|line| &line[from_first_letter(line)]).take(MAX_EVIDENCE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&evidence.copied().collect::<Vec<_>>(), false);
    // With no hint of Europe, a Cyrillic х before a Latin letter passes for one Chinese sign.
    detector.guess(Some(b"eu"), Utf8Detection::Allow)
}

fn is_binary(text: &str) -> bool {
    let is_control =
        |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && *byte != 0x1a;
    text.bytes().filter(is_control).count() > 2 + text.len() / 20
}

/// The whole of a small file, or as much of it as is text.
pub fn decoded(bytes: &[u8], encoding: Option<&'static Encoding>) -> String {
    let mut blocks = TextDecoder::new(bytes, encoding);
    let mut text = String::new();
    while blocks.read_into(&mut text).unwrap_or(false) {}
    text
}

/// The encoding that reading the file would guess, unless that is certain.
pub fn guessed_encoding(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
) -> Option<&'static Encoding> {
    let mut blocks = TextDecoder::new(bytes, encoding);
    while blocks.encoding().is_none() && blocks.read_into(&mut String::new()).unwrap_or(false) {}
    blocks.guessed_encoding()
}

/// The text in this encoding, unless that lacks one of its letters.
pub fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    // encoding_rs reads UTF-16, but does not write it.
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Some(text.encode_utf16().flat_map(bytes).collect());
    }
    let (bytes, _, lacks_a_letter) = encoding.encode(text);
    (!lacks_a_letter).then(|| bytes.into_owned())
}

/// Where in a text a place in its [`composed`] form lies.
fn before_composing(text: &str, place: usize) -> usize {
    // Nothing composes with an ASCII letter that follows it, so each part composes by itself.
    let starts = text.match_indices(|letter: char| letter.is_ascii()).map(|(at, _)| at);
    let mut start = 0;
    let mut length = 0;
    for end in starts.chain([text.len()]) {
        let part = composed(&text[start..end]).len();
        if length + part > place {
            break;
        }
        length += part;
        start = end;
    }
    start + place - length
}

/// Where in the file's bytes a place in its decoded and composed text lies.
pub fn byte_offset(file: &[u8], encoding: &'static Encoding, place: usize) -> usize {
    let place = before_composing(&decoded(file, Some(encoding)), place);
    let mut decoder = encoding.new_decoder();
    let mut block = String::with_capacity(4 * BLOCK as usize);
    let mut offset = Encoding::for_bom(file).map_or(0, |(_, length)| length);
    let mut read = 0;
    let mut length = 0;
    let mut ended_in_return = false;
    while read < file.len() {
        // A byte decodes to at most three, so a step of a quarter of the way cannot pass the place.
        let step = ((place - length) / 4).saturating_sub(1).clamp(1, BLOCK as usize);
        let end = file.len().min(read + step);
        block.clear();
        let _ = decoder.decode_to_string(&file[read..end], &mut block, end == file.len());
        read = end;
        if !block.is_empty() {
            let is_split_pair = ended_in_return && block.starts_with('\n');
            length += block.len() - block.matches("\r\n").count() - usize::from(is_split_pair);
            if length > place {
                break;
            }
            offset = read;
            ended_in_return = block.ends_with('\r');
        }
    }
    offset
}
