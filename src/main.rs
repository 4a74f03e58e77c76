//! The `mutorere` command.

fn main() -> std::process::ExitCode {
    mutorere::run()
}
