fn main() -> std::process::ExitCode {
    noughts::run_forge()
}
