#![no_main]

#[path = "../../oracles/src/problems/wizard_fireballs/mod.rs"]
mod wizard_fireballs;

banrye_fuzz::diff_target!(wizard_fireballs::WizardFireballs);
