#![no_main]

#[path = "../../oracles/src/problems/wizard_blizzard/mod.rs"]
mod wizard_blizzard;

banrye_fuzz::diff_target!(wizard_blizzard::WizardBlizzard);
