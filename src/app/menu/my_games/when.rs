//! A time as a person would say it.

use jiff::{Timestamp, Zoned};
use shashki_words::{Phrase, say};

pub fn phrase(time: Timestamp, now: &Zoned) -> Phrase {
    let then = time.to_zoned(now.time_zone().clone());
    let clock = then.strftime("%H:%M").to_string();
    let date = say!("when-date", day = then.day().to_string(), month = then.month().unsigned_abs());
    if then.date() == now.date() {
        say!("when-today", time = clock)
    } else if then.date().tomorrow().is_ok_and(|next| next == now.date()) {
        say!("when-yesterday", time = clock)
    } else if then.year() == now.year() {
        date
    } else {
        say!("side-by-side", first = date, second = then.year().to_string())
    }
}
