//! Usage: `bindgen WASM_FILE OUTPUT_FOLDER`

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM_FILE OUTPUT_FOLDER".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(true)
        // A panic leaves the instance unfit for use; this lets the page start a new one.
        .reset_state_function(true)
        .generate(folder)?;
    Ok(())
}
