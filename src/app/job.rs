//! Work on a thread of its own, which wakes the window when it has something to show.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;

use super::pace::Alarm;
use crate::game::Stop;

/// It comes to an `Answer`, and may give `News` meanwhile. Dropping it tells the thread to stop.
pub struct Job<Answer, News = ()> {
    pub stop: Stop,
    shared: Arc<(OnceLock<Answer>, Mutex<News>)>,
}

impl<Answer: Send + Sync + 'static> Job<Answer> {
    pub fn begin(
        alarm: &Alarm,
        work: impl FnOnce(&Stop) -> Option<Answer> + Send + 'static,
    ) -> Self {
        Self::with_news(alarm, |stop, _| work(stop))
    }
}

impl<Answer: Send + Sync + 'static, News: Clone + Default + Send + 'static> Job<Answer, News> {
    pub fn with_news(
        alarm: &Alarm,
        work: impl FnOnce(&Stop, &dyn Fn(News)) -> Option<Answer> + Send + 'static,
    ) -> Self {
        let job = Self { stop: Stop::default(), shared: Arc::default() };
        let (stop, shared, bell) = (job.stop.clone(), Arc::clone(&job.shared), alarm.bell());
        thread::spawn(move || {
            let tell = |news| {
                *shared.1.lock().unwrap_or_else(PoisonError::into_inner) = news;
                bell();
            };
            if let Some(answer) = work(&stop, &tell) {
                shared.0.get_or_init(|| answer);
            }
            bell();
        });
        job
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.shared.0.get()
    }

    /// The latest.
    pub fn news(&self) -> News {
        self.shared.1.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl<Answer, News> Drop for Job<Answer, News> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
