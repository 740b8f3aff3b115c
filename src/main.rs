fn main() -> std::process::ExitCode {
    noughts::run()
}
