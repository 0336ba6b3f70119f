//! The interface that hides the types of the problems, and the edits of their inputs.
#![doc(hidden)]

mod edit;

pub use banrye_oracles::{
    Entry as Listing, Model as MistakeModel, Outcome as Prediction, Playable as ErasedCase, *,
};
pub use edit::{Edit, TapedCase, Weight, mutate::mutate, simplify};
