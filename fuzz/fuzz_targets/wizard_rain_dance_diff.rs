#![no_main]

#[path = "../../oracles/src/problems/wizard_rain_dance/mod.rs"]
mod wizard_rain_dance;

banrye_fuzz::diff_target!(wizard_rain_dance::WizardRainDance);
