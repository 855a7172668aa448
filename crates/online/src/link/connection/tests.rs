use n0_future::future::block_on;

use super::*;

fn frames_in(bytes: &[u8]) -> Vec<Frame> {
    let mut frames = frame_reader(bytes);
    std::iter::from_fn(|| block_on(next_frame(&mut frames))).collect()
}

#[test]
fn a_message_follows_its_length_in_four_bytes() {
    let mut frames = frame_writer(Vec::new());
    for message in ["one", "three"] {
        block_on(frames.send(Bytes::from(message))).unwrap();
    }
    let bytes = frames.into_inner();
    assert_eq!(bytes, b"\0\0\0\x03one\0\0\0\x05three");
    assert_eq!(frames_in(&bytes), [Ok(b"one".to_vec()), Ok(b"three".to_vec())]);
}

#[test]
fn a_message_that_is_too_large_is_refused_by_its_length_alone() {
    let largest = vec![b' '; 16_384];
    assert_eq!(frames_in(&[&[0, 0, 0x40, 0], &largest[..]].concat()), [Ok(largest)]);
    assert_eq!(frames_in(&[0, 0, 0x40, 1]), [Err(Violation::TooLarge)]);
}

#[test]
fn a_message_that_is_cut_short_is_a_lost_connection_and_no_violation() {
    assert_eq!(frames_in(b"\0\0\0\x03one\0\0\0\x05thr"), [Ok(b"one".to_vec())]);
}
