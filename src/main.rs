fn main() -> std::process::ExitCode {
    shashki::cli::main()
}
