#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    shashki::cli::main()
}

/// With the window this is the web page, and without it the page's Web Worker.
#[cfg(target_family = "wasm")]
fn main() {
    console_error_panic_hook::set_once();
    #[cfg(feature = "gui")]
    shashki::app::run();
}
