fn main() -> std::process::ExitCode {
    wordwren::run()
}
