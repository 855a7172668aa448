//! Paces long jobs that report as they go, and that in a browser must leave time for frames.

use std::time::Duration;

use web_time::Instant;

use super::platform;

pub struct Pace {
    report_interval: Duration,
    reported: Instant,
    resumed: Instant,
}

impl Pace {
    /// Each report causes a frame, which in a browser takes its time from the work.
    pub fn reporting_every(report_interval: Duration) -> Self {
        Self { report_interval, reported: Instant::now(), resumed: Instant::now() }
    }

    /// Lets a frame be drawn if one is due. Returns whether it is time for a report.
    pub async fn step(&mut self) -> bool {
        const TIME_SLICE: Duration = Duration::from_millis(40);
        if self.resumed.elapsed() >= TIME_SLICE {
            platform::sleep(Duration::ZERO).await;
            self.resumed = Instant::now();
        }
        let is_due = self.reported.elapsed() >= self.report_interval;
        if is_due {
            self.reported = Instant::now();
        }
        is_due
    }
}
