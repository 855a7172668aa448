#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    shashki::cli::main()
}

/// With the window this is the web page, and without it the page's Web Worker.
#[cfg(target_family = "wasm")]
fn main() {
    // The worker is entered by what the library exports, so that has to be linked.
    use shashki as _;
    console_error_panic_hook::set_once();
    #[cfg(feature = "gui")]
    shashki::app::run();
}
