//! Cuts the font of the headings down to the letters that they use, so that the site loads sooner,
//! and gives the Windows program its icon.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    {
        let folder = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
        std::fs::write(folder.join("heading.ttf"), heading_font()?)?;
        if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
            println!("cargo::rerun-if-changed=release/windows/shashki.ico");
            winresource::WindowsResource::new()
                .set_icon("release/windows/shashki.ico")
                .set("ProductName", "Shashki")
                .set("FileDescription", "Shashki")
                .compile()?;
        }
    }
    Ok(())
}

/// Any other letter, such as one in a player's name, is drawn in the font for symbols.
#[cfg(feature = "gui")]
fn heading_font() -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    use read_fonts::collections::IntSet;

    const LATIN: &str = "20-17F";
    const GREEK_AND_CYRILLIC: &str = "384-3CE,400-4FF";
    const PUNCTUATION: &str = "2010-203A,2116,2212";
    let font = read_fonts::FontRef::new(dejavu::serif_condensed::bold())?;
    let letters = skera::parse_unicodes(&[LATIN, GREEK_AND_CYRILLIC, PUNCTUATION].join(","))?;
    let plan = skera::Plan::new(
        &IntSet::empty(),
        &letters,
        &font,
        skera::SubsetFlags::default(),
        &skera::DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &skera::DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        // The names hold the licence.
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(skera::subset_font(&font, &plan)?)
}
