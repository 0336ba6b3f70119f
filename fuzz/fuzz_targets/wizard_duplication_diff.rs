#![no_main]

#[path = "../../oracles/src/problems/wizard_duplication/mod.rs"]
mod wizard_duplication;

banrye_fuzz::diff_target!(wizard_duplication::WizardDuplication);
