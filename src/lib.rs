//! The harness behind the `banrye` command.
