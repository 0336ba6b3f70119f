#![no_main]

#[path = "../../oracles/src/problems/wizard_firestorm/mod.rs"]
mod wizard_firestorm;

banrye_fuzz::diff_target!(wizard_firestorm::WizardFirestorm);
