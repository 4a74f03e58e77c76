//! Gives `Words` a method for each message of the catalogue, so that the compiler finds a misspelt
//! id, a missing variable or a message that nothing says.

use std::{env, error::Error, fs, path::Path};

#[path = "src/words/signature.rs"]
mod signature;

/// The browser says these, and looks them up by id.
const SCRIPT_MESSAGES: &str = "script.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    // The content and the scripts are compiled in by folder, so a new file is a change too.
    for folder in ["content", "src/words/english", "templates/script"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let mut methods = Vec::new();
    for file in fs::read_dir("src/words/english")? {
        let path = file?.path();
        if path.extension().is_some_and(|ending| ending == "ftl")
            && !path.ends_with(SCRIPT_MESSAGES)
        {
            methods.extend(signature::all(&fs::read_to_string(path)?).iter().map(method));
        }
    }
    methods.sort();
    let code = format!("impl Words {{\n{}}}\n", methods.concat());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn method(message: &signature::Signature) -> String {
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for &signature::Variable { name, is_number } in &message.variables {
        let (kind, value) =
            if is_number { ("Number", "value()") } else { ("Display", "to_string().into()") };
        let parameter = format!("r#{}", name.replace('-', "_"));
        parameters += &format!(", {parameter}: impl {kind}");
        arguments += &format!("({name:?}, {parameter}.{value}),");
    }
    let (id, name) = (message.id, message.id.replace('-', "_"));
    format!("pub fn {name}(&self{parameters}) -> Phrase {{ self.say({id:?}, &[{arguments}]) }}\n")
}
