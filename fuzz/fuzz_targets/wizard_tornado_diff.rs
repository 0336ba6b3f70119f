#![no_main]

#[path = "../../oracles/src/problems/wizard_tornado/mod.rs"]
mod wizard_tornado;

banrye_fuzz::diff_target!(wizard_tornado::WizardTornado);
