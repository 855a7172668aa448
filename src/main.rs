#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "no-console"))]
    attach_to_console();
    shashki::cli::main()
}

/// A program with no console of its own has to ask for the terminal that started it. If there is
/// none, nothing changes.
#[cfg(all(windows, feature = "no-console"))]
fn attach_to_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer, and nothing has used the standard streams yet.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

#[cfg(target_family = "wasm")]
fn main() {
    console_error_panic_hook::set_once();
    #[cfg(feature = "gui")]
    shashki::app::run();
}
