//! Joins the catalogue, and gives `Words` a method for each of its messages, so that the compiler
//! finds a misspelt id, a missing variable or a message that nothing says.

use std::{env, error::Error, fs, path::PathBuf};

#[path = "src/words/signature.rs"]
mod signature;

const CATALOGUE: &str = "src/words/english";
/// This file comes first, as its opening comment introduces the whole catalogue.
const FIRST: &str = "game.ftl";
/// The browser says these, and looks them up by id.
const SCRIPT_MESSAGES: &str = "script.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    // These are compiled in by folder, so a new file is a change too.
    for folder in ["content", CATALOGUE] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let mut paths = Vec::new();
    for file in fs::read_dir(CATALOGUE)? {
        paths.extend(Some(file?.path()).filter(|path| path.extension() == Some("ftl".as_ref())));
    }
    paths.sort_by_key(|path| (!path.ends_with(FIRST), path.clone()));

    let (mut parts, mut methods) = (Vec::new(), String::new());
    for path in paths {
        let part = fs::read_to_string(&path)?.replace("\r\n", "\n");
        if !path.ends_with(SCRIPT_MESSAGES) {
            methods.extend(signature::all(&part).iter().map(method));
        }
        parts.push(part);
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("catalogue.ftl"), parts.join("\n"))?;
    Ok(fs::write(out.join("messages.rs"), format!("impl Words {{\n{methods}}}\n"))?)
}

fn method(message: &signature::Signature) -> String {
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for &signature::Variable { name, is_number } in &message.variables {
        let (bound, value) =
            if is_number { ("Number", "Value::number") } else { ("Display", "Value::text") };
        let parameter = format!("r#{}", name.replace('-', "_"));
        parameters += &format!(", {parameter}: impl {bound}");
        arguments += &format!("({name:?}, {value}({parameter})),");
    }
    let (id, name) = (message.id, message.id.replace('-', "_"));
    format!("pub fn {name}(&self{parameters}) -> Phrase {{ self.say({id:?}, &[{arguments}]) }}\n")
}
