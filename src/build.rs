//! The build script. It gives the Windows program its icon and its manifest.

fn main() -> std::io::Result<()> {
    println!(
        "cargo::rerun-if-changed=assets/icon.ico\ncargo::rerun-if-changed=assets/windows.manifest"
    );
    #[cfg(feature = "app")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("assets/icon.ico")
            .set_manifest_file("assets/windows.manifest")
            .compile()?;
    }
    Ok(())
}
