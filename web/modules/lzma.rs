//! Unpacks the site's other files as they arrive. LZMA is a quarter smaller than what browsers unpack.

use lzma_rust2::{Action, LzmaStream, Status};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Decoder(LzmaStream);

#[wasm_bindgen]
impl Decoder {
    pub fn create() -> Self {
        Self(LzmaStream::new_mem_limit(u32::MAX, None))
    }

    /// Returns as much as can be unpacked so far. A file that is cut short fails at its last chunk.
    pub fn unpack(&mut self, mut chunk: &[u8], is_last: bool) -> Result<Vec<u8>, JsError> {
        let action = if is_last { Action::Finish } else { Action::Run };
        let mut unpacked = Vec::new();
        let mut buffer = vec![0; 1 << 16];
        loop {
            let step = self.0.process(chunk, &mut buffer, action)?;
            chunk = &chunk[step.bytes_consumed..];
            unpacked.extend_from_slice(&buffer[..step.bytes_produced]);
            if step.status == Status::StreamEnd || step.bytes_consumed + step.bytes_produced == 0 {
                return Ok(unpacked);
            }
        }
    }
}
