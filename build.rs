//! Recompiles when a file is added to the content that is built into the binary.

fn main() {
    println!("cargo::rerun-if-changed=content");
}
