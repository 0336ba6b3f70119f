//! The built-in problems as a value: each an oracle with its mined inputs.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use banrye_kit::{Case, Choices, Oracle, Size};

use crate::host::{Limits, OUTPUT_MB};

/// The problems that the caller has at hand. A check consults it for siblings only.
#[derive(Clone, Default)]
pub struct Catalogue(pub Vec<BuiltIn>);

impl Catalogue {
    pub fn find(&self, id: &str) -> Option<&BuiltIn> {
        self.0.iter().find(|entry| entry.oracle.about().id == id)
    }
}

/// A problem with its corpus. A clone shares the cases.
#[derive(Clone)]
pub struct BuiltIn {
    pub oracle: &'static dyn Oracle,
    corpus: Arc<[(Cow<'static, str>, OnceLock<Case>)]>,
}

impl BuiltIn {
    /// `corpus` is judge text, the most telling first. All of it must be valid.
    pub fn new(
        oracle: &'static dyn Oracle,
        corpus: impl IntoIterator<Item = impl Into<Cow<'static, str>>>,
    ) -> Self {
        let unread = |text| (Into::into(text), OnceLock::new());
        let corpus = corpus.into_iter().map(unread).collect();
        Self { oracle, corpus }
    }

    /// Each case is read when it is first reached, since most wrong solutions fail early.
    pub fn corpus(&self) -> impl ExactSizeIterator<Item = Case> + Send + use<> {
        let Self { oracle, corpus } = self.clone();
        (0..corpus.len()).map(move |index| {
            let (text, case) = &corpus[index];
            let read = || match oracle.read(text) {
                Ok(case) => case,
                Err(error) => panic!("corpus case {index} of {}: {error}", oracle.about().id),
            };
            case.get_or_init(read).clone()
        })
    }

    /// Without end: the corpus's small cases in turn with fresh ones, and then fresh ones alone.
    pub(crate) fn small_cases(&self) -> impl Iterator<Item = Case> + use<> {
        let mut mined = self.corpus().filter(|case| case.size() == Size::Small);
        let (oracle, mut choices) = (self.oracle, Choices::seeded(0));
        [true, false].into_iter().cycle().map(move |is_mined| {
            let mined = is_mined.then(|| mined.next()).flatten();
            mined.unwrap_or_else(|| oracle.generate_any(Size::Small, &mut choices))
        })
    }

    /// As the problem states them, before any language's allowance.
    pub fn limits(&self) -> Limits {
        let about = self.oracle.about();
        Limits {
            time: Duration::from_millis(about.time_limit_ms),
            memory_mb: about.memory_limit_mb,
            output_mb: OUTPUT_MB,
        }
    }
}
