//! A line on the terminal that shows a long run going on, and leaves no trace.

use std::time::Duration;

use banrye_kit::Text;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Console;

pub(crate) struct Progress(Option<ProgressBar>);

impl Console {
    pub fn count_cases(&self, total: Option<u64>) -> Progress {
        self.progress(&Text::new("cases passed", "케이스 통과"), total)
    }

    pub fn count_solutions(&self, total: u64) -> Progress {
        self.progress(&Text::new("solutions checked", "풀이 채점"), Some(total))
    }

    /// For work that says what it is doing, through [`Progress::say`].
    pub fn spinner(&self) -> Progress {
        Progress::start(
            ProgressBar::no_length(),
            "{spinner} {elapsed} {wide_msg}",
            "",
        )
    }

    fn progress(&self, unit: &Text, total: Option<u64>) -> Progress {
        let (bar, template) = match total {
            Some(total) => (
                ProgressBar::new(total),
                "{spinner} {human_pos}/{human_len} {msg} [{bar:24}] {elapsed}",
            ),
            None => (
                ProgressBar::no_length(),
                "{spinner} {human_pos} {msg}, {elapsed}",
            ),
        };
        Progress::start(bar, template, unit.get(self.lang))
    }
}

impl Progress {
    fn start(bar: ProgressBar, template: &str, message: &str) -> Self {
        Self((!bar.is_hidden()).then(|| {
            let style =
                ProgressStyle::with_template(template).expect("the template is well formed");
            let bar = bar
                .with_style(style.progress_chars("=> "))
                .with_message(message.to_owned());
            bar.enable_steady_tick(Duration::from_millis(120));
            bar.with_finish(ProgressFinish::AndClear)
        }))
    }

    pub fn say(&self, message: &str) {
        (self.0.iter()).for_each(|bar| bar.set_message(message.to_owned()));
    }

    pub fn set(&self, done: u64) {
        self.0.iter().for_each(|bar| bar.set_position(done));
    }
}
