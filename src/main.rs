fn main() -> std::process::ExitCode {
    banrye::main()
}
