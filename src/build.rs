//! The build script. It turns the languages' files into methods, gathers the glyphs of Chinese,
//! Japanese and Korean, and gives the Windows programs their icon and manifest. The library without
//! the feature `app` needs none of that.

#[cfg(feature = "app")]
#[path = "language/generate.rs"]
mod generate;
#[cfg(feature = "app")]
#[path = "render/font/generate.rs"]
mod glyphs;

fn main() -> std::io::Result<()> {
    for input in ["assets/languages", "assets/icon.ico", "assets/windows.manifest"] {
        println!("cargo::rerun-if-changed={input}");
    }
    #[cfg(feature = "app")]
    {
        write_messages()?;
        let [usual, rare] = glyphs::tables();
        write_output("usual-glyphs.bin", usual)?;
        write_output("rare-glyphs.bin", rare)?;
        embed_windows_resources()?;
    }
    Ok(())
}

#[cfg(feature = "app")]
fn write_messages() -> std::io::Result<()> {
    let mut files = Vec::new();
    for folder in std::fs::read_dir("assets/languages")? {
        let folder = folder?;
        if !folder.path().is_dir() {
            continue;
        }
        for file in std::fs::read_dir(folder.path())? {
            let file = file?;
            if file.path().extension().is_some_and(|extension| extension == "ftl") {
                let text = std::fs::read_to_string(file.path())?;
                files.push(generate::File {
                    tag: folder.file_name().display().to_string(),
                    name: file.file_name().display().to_string(),
                    text: text.trim_start_matches('\u{feff}').into(),
                });
            }
        }
    }

    match generate::rust_source(&files) {
        Ok(source) => write_output("messages.rs", source)?,
        Err(fault) => println!("cargo::error=assets/languages/{fault}"),
    }
    Ok(())
}

#[cfg(feature = "app")]
fn write_output(name: &str, content: impl AsRef<[u8]>) -> std::io::Result<()> {
    let folder = std::env::var_os("OUT_DIR").expect("cargo sets it");
    std::fs::write(std::path::Path::new(&folder).join(name), content)
}

#[cfg(feature = "app")]
fn embed_windows_resources() -> std::io::Result<()> {
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("assets/icon.ico")
        .set_manifest_file("assets/windows.manifest")
        .compile()
}
