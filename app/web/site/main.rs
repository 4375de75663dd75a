//! `wordwren-site WASM FOLDER`, from the project's root. `scripts/build-web` runs it.
//!
//! Everything but the page, its icons and the service worker goes in a folder that is named for its contents, so no
//! browser can mix two versions. Large files are gzipped here, since not every school's server would do it.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use libdeflater::{CompressionLvl, Compressor};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

type Files = BTreeMap<String, Vec<u8>>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

const STATIC: &str = "app/web/static";
/// Each crate's folder, and what `bundled!` takes from it.
const BUNDLED: [(&str, &[&str]); 3] = [
    (
        "lessons",
        &["content/dictionary/words.txt", "content/lists", "content/path", "content/sounds/lexicon.txt"],
    ),
    ("app/child", &["art"]),
    (
        "app/ui",
        &[
            "assets/fonts/Andika-Bold.ttf",
            "assets/fonts/Andika-Regular.ttf",
            "assets/fonts/Inter-Regular.otf",
            "assets/fonts/Inter-SemiBold.otf",
            "assets/fonts/OpenDyslexic-Bold.otf",
            "assets/fonts/OpenDyslexic-Regular.otf",
        ],
    ),
];

fn main() -> Result<()> {
    let [wasm, folder] = &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..] else {
        return Err("usage: wordwren-site WASM FOLDER".into());
    };
    let own = version_files(wasm)?;
    let mut site = top_files()?;
    let template = fs::read_to_string(Path::new(STATIC).join("service-worker.js"))?;
    let digest = Sha256::digest(postcard::to_allocvec(&(&own, &site, &template))?);
    let version = format!("app-{}", String::from_iter(digest[..6].iter().map(|byte| format!("{byte:02x}"))));

    let page = String::from_utf8(site.remove("index.html").unwrap_or_default())?.replace("VERSION", &version);
    site.insert("index.html".into(), page.into());
    site.extend(own.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)));
    let digests =
        site.iter().map(|(name, bytes)| (name, format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))));
    let release = serde_json::json!({ "version": version, "files": BTreeMap::from_iter(digests) });
    site.insert("service-worker.js".into(), format!("const RELEASE = {release};\n{template}").into());

    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder.join(version))?;
    Ok(site.into_iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?)
}

fn top_files() -> Result<Files> {
    let mut files = read(STATIC, &["index.html", "manifest.json"])?;
    for side in [180, 192, 512] {
        files.insert(format!("icon-{side}.png"), icon(side)?);
    }
    Ok(files)
}

fn version_files(wasm: &Path) -> Result<Files> {
    let mut files = read(STATIC, &["sharer.js", "start.js", "style.css"])?;
    let mut bound = Bindgen::new().input_path(wasm).web(true)?.remove_name_section(true).generate_output()?;
    files.insert("wordwren.js".into(), bound.js().into());
    files.insert("wordwren.pack".into(), gzipped(&bound.wasm_mut().emit_wasm())?);

    let mut packs = BTreeMap::<String, Files>::new();
    for (root, paths) in BUNDLED {
        packs.entry("lessons".into()).or_default().extend(read(root, paths)?);
    }
    for accent in ["british", "american"] {
        packs.insert(format!("sounds-{accent}"), read("app/web", &[&format!("sounds/{accent}")])?);
    }
    for emoji in emojis::iter().flat_map(|plain| plain.skin_tones().into_iter().flatten().chain([plain])) {
        let name = emoji.as_str().replace('\u{fe0f}', "");
        if let Some(svg) = ui::render::emoji_svg(emoji.as_str()) {
            packs.entry(ui::render::pack_of(&name)).or_default().insert(name, svg.into());
        }
    }
    for (name, pack) in packs {
        files.insert(format!("{name}.pack"), gzipped(&postcard::to_allocvec(&pack)?)?);
    }
    Ok(files)
}

/// Each of the `paths` under `root`, with all that is in any that is a folder.
fn read(root: &str, paths: &[&str]) -> Result<Files> {
    let mut files = Files::new();
    for path in paths {
        let whole = Path::new(root).join(path);
        if whole.is_dir() {
            for entry in fs::read_dir(whole)? {
                files.extend(read(root, &[&format!("{path}/{}", entry?.file_name().display())])?);
            }
        } else {
            let bytes = fs::read(&whole).map_err(|cause| format!("{}: {cause}", whole.display()))?;
            files.insert((*path).to_owned(), bytes);
        }
    }
    Ok(files)
}

fn gzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packer = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; packer.gzip_compress_bound(bytes.len())];
    let length = packer.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

/// The wren on a plain ground, with room for a launcher to round the corners.
fn icon(side: u32) -> Result<Vec<u8>> {
    let inner = side * 3 / 4;
    let wren =
        ui::render::app_icon(inner).and_then(|pixels| image::RgbaImage::from_raw(inner, inner, pixels));
    let mut icon = image::RgbaImage::from_pixel(side, side, image::Rgba([0xff, 0xf8, 0xe7, 0xff]));
    let margin = i64::from(side - inner) / 2;
    image::imageops::overlay(&mut icon, &wren.ok_or("the wren cannot be drawn")?, margin, margin);
    let mut png = Cursor::new(Vec::new());
    icon.write_to(&mut png, image::ImageFormat::Png)?;
    Ok(png.into_inner())
}
