//! Bytes in any of the usual encodings, as blocks of text with `\n` for a line end.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{
    Decoder, Encoding, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};

use super::{MAX_FILE_BYTES, Refusal};

const BLOCK: u64 = 1 << 16;
/// The encodings that nothing announces. A tie goes to the earlier one.
const LEGACY: [&Encoding; 3] = [WINDOWS_1251, IBM866, WINDOWS_1252];

pub struct TextDecoder<R> {
    input: R,
    bytes_read: u64,
    utf16: Option<Decoder>,
    /// The bytes of a line that is not yet whole.
    partial_line: Vec<u8>,
    /// How much like words the file has read so far, in each legacy encoding.
    plausibility: [i64; LEGACY.len()],
}

impl<R: Read> TextDecoder<R> {
    pub fn new(input: R) -> Self {
        Self { input, bytes_read: 0, utf16: None, partial_line: Vec::new(), plausibility: [0; _] }
    }

    /// Adds the next block to `text`, and returns whether more may follow.
    pub fn read_into(&mut self, text: &mut String) -> Result<bool, Refusal> {
        let mut bytes = Vec::with_capacity(BLOCK as usize);
        let goes_on = (&mut self.input).take(BLOCK).read_to_end(&mut bytes)? as u64 == BLOCK;
        if self.bytes_read == 0 {
            self.utf16 = utf16_of(&bytes).map(Encoding::new_decoder_with_bom_removal);
            if self.utf16.is_none() && is_binary(&bytes) {
                return Err(Refusal::NotText);
            }
        }
        self.bytes_read += bytes.len() as u64;
        if self.bytes_read > MAX_FILE_BYTES {
            return Err(Refusal::TooLarge);
        }
        if let Some(decoder) = &mut self.utf16 {
            let mut decoded = String::with_capacity(2 * bytes.len() + 16);
            let _ = decoder.decode_to_string(&bytes, &mut decoded, !goes_on);
            bytes = decoded.into_bytes();
        }
        self.partial_line.append(&mut bytes);
        let rest = self.partial_line.split_off(if goes_on {
            decodable_length(&self.partial_line)
        } else {
            self.partial_line.len()
        });
        let whole = std::mem::replace(&mut self.partial_line, rest);
        let decoded = self.decode(&whole);
        if decoded.contains('\r') {
            text.push_str(&decoded.replace("\r\n", "\n").replace('\r', "\n"));
        } else {
            text.push_str(&decoded);
        }
        Ok(goes_on)
    }

    /// Goes line by line, since a collection may be joined from files in several encodings.
    fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        if let Ok(text) = str::from_utf8(bytes) {
            return text.into();
        }
        let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        // The newest evidence counts most.
        self.plausibility = self.plausibility.map(|earlier| earlier.clamp(-200, 200) / 2);
        for line in lines().filter(|line| as_utf8(line).is_none()) {
            for (encoding, total) in LEGACY.iter().zip(&mut self.plausibility) {
                *total += plausibility(&encoding.decode_without_bom_handling(line).0);
            }
        }
        let best =
            (0..LEGACY.len()).rev().max_by_key(|&index| self.plausibility[index]).unwrap_or(0);
        let decode = |line| {
            let encoding = if as_utf8(line).is_some() { UTF_8 } else { LEGACY[best] };
            encoding.decode_without_bom_handling(line).0
        };
        lines().map(decode).collect::<String>().into()
    }
}

/// The text in the file's encoding, unless that lacks one of its letters.
pub fn encode_like(file: &[u8], text: &str) -> Option<Vec<u8>> {
    if let Some(utf16) = utf16_of(file) {
        let bytes = if utf16 == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Some(text.encode_utf16().flat_map(bytes).collect());
    } else if str::from_utf8(file).is_ok() {
        return Some(text.into());
    }
    let fit = |encoding: &&'static Encoding| {
        let lines = file.split(|&byte| byte == b'\n').filter(|line| as_utf8(line).is_none());
        lines.map(|line| plausibility(&encoding.decode_without_bom_handling(line).0)).sum::<i64>()
    };
    let (bytes, _, lacks_a_letter) = LEGACY.into_iter().rev().max_by_key(fit)?.encode(text);
    (!lacks_a_letter).then(|| bytes.into_owned())
}

/// With no byte-order mark, UTF-16 shows by the zero in most of its pairs of bytes.
fn utf16_of(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return (marked != UTF_8).then_some(marked);
    }
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even.abs_diff(odd) > bytes.len() / 8).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

fn is_binary(bytes: &[u8]) -> bool {
    let is_odd =
        |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && **byte != 0x1a;
    bytes.iter().filter(is_odd).count() > 2 + bytes.len() / 20
}

/// How many of the bytes can be decoded without those that follow.
fn decodable_length(bytes: &[u8]) -> usize {
    let line_end = bytes.iter().rposition(|&byte| byte == b'\n').map(|at| at + 1);
    let letter_start = || bytes.iter().rposition(|&byte| byte & 0xc0 != 0x80).filter(|&at| at > 0);
    line_end.or_else(letter_start).unwrap_or(bytes.len())
}

/// A word in CP866 can be valid UTF-8 by chance, but then it makes a letter of some far script.
fn as_utf8(line: &[u8]) -> Option<&str> {
    let is_near = |letter| matches!(letter, ..'\u{530}' | '\u{2000}'..'\u{2300}' | '\u{feff}');
    str::from_utf8(line).ok().filter(|text| text.chars().all(is_near))
}

/// Higher the more the letters beyond ASCII look like parts of real words.
fn plausibility(text: &str) -> i64 {
    let letters: Vec<char> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let score =
        |&[before, letter, after]: &[char; 3]| {
            let beside_latin = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
            let in_word = before.is_alphabetic() || after.is_alphabetic();
            match letter {
                ascii if ascii.is_ascii() => 0,
                // Books are typed with these in their moves.
                'а' | 'с' | 'е' | 'А' | 'С' | 'Е' if after.is_ascii_digit() || after == 'З' => {
                    4
                }
                'З' if "abcdefghасе".contains(before) => 4,
                capital if capital.is_uppercase() && before.is_lowercase() => -3,
                'А'..='я' | 'ё' | 'Ё' if beside_latin => -2,
                'А'..='я' if !in_word => 0,
                common if "оеаинтсрвлк".contains(common) => 3,
                'А'..='я' | 'ё' | 'Ё' => 2,
                'À'..='ÿ' | 'Š' | 'š' | 'Ž' | 'ž' if letter.is_alphabetic() => {
                    if beside_latin { 2 } else { -i64::from(in_word) }
                }
                sign if "«»—–…“”’№½×\u{a0}".contains(sign) => 1,
                _ => -3,
            }
        };
    letters.array_windows().map(score).sum()
}

/// The whole of a small file, or as much of it as is text.
pub fn decoded(bytes: &[u8]) -> String {
    let (mut blocks, mut text) = (TextDecoder::new(bytes), String::new());
    while blocks.read_into(&mut text).unwrap_or(false) {}
    text
}
