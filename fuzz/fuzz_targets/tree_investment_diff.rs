#![no_main]

#[path = "../../oracles/src/problems/tree_investment/mod.rs"]
mod tree_investment;

banrye_fuzz::diff_target!(tree_investment::TreeInvestment);
