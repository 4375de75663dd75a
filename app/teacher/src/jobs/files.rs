//! Reading and writing the files that a teacher names. All of it may block.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};
use import::{ImportError, MOST_BYTES, export_list};
use lessons::WordList;
use store::Store;
use ui::Failure;

const MOST_SOUND_MEGABYTES: usize = 5;
/// Larger than a picture is ever drawn on most screens, and small enough to keep backups light.
const PICTURE_SIDE: u32 = 640;

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    read_up_to(path, MOST_BYTES)?.ok_or_else(|| ImportError::TooBig.into())
}

/// `None` if it is longer. It never reads past the limit.
pub(crate) fn read_up_to(path: &Path, most_bytes: usize) -> Result<Option<Vec<u8>>, Failure> {
    let shown = path.display().to_string();
    if path.is_dir() {
        return Err(refusal!("path-is-a-folder", path = shown));
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes)) {
        Ok(size) => Ok((size <= most_bytes).then_some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(refusal!("no-such-file", path = shown)),
        Err(error) => Err(refusal!("lists-cannot-read", path = shown, cause = error.to_string())),
    }
}

pub(crate) fn read_sound(path: &Path) -> Result<Arc<[u8]>, Failure> {
    match read(path)? {
        bytes if bytes.len() > MOST_SOUND_MEGABYTES << 20 => {
            Err(refusal!("lists-sound-too-big", most = MOST_SOUND_MEGABYTES))
        }
        bytes if is_playable(&bytes) => Ok(bytes.into()),
        _ => Err(refusal!("lists-not-a-sound", name = name_of(path))),
    }
}

/// Whether a teacher's file is a wav, mp3 or ogg with some sound in it.
fn is_playable(bytes: &[u8]) -> bool {
    rodio::Decoder::new(Cursor::new(bytes.to_vec())).is_ok_and(|mut decoder| decoder.next().is_some())
}

pub(crate) fn read_picture(path: &Path) -> Result<Arc<[u8]>, Failure> {
    let unreadable = |error| match error {
        image::ImageError::Limits(_) => refusal!("lists-picture-too-big", name = name_of(path)),
        error => refusal!("lists-not-a-picture", name = name_of(path), cause = error.to_string()),
    };
    Ok(redrawn(&read(path)?).map_err(unreadable)?.into())
}

/// Upright and small, and without a photograph's record of where it was taken.
fn redrawn(bytes: &[u8]) -> ImageResult<Vec<u8>> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.width().max(picture.height()) > PICTURE_SIDE {
        picture = picture.thumbnail(PICTURE_SIDE, PICTURE_SIDE);
    }
    picture.apply_orientation(orientation);
    let format =
        if image::guess_format(bytes)? == ImageFormat::Jpeg { ImageFormat::Jpeg } else { ImageFormat::Png };
    let mut redrawn = Cursor::new(Vec::new());
    picture.write_to(&mut redrawn, format)?;
    Ok(redrawn.into_inner())
}

/// Gives what to tell the teacher.
pub fn export(list: &WordList, path: &Path, store: &mut Store) -> Result<String, Failure> {
    let mut wants_media = false;
    let bytes = export_list(&list.name, &list.words, &name_of(path), |id| {
        wants_media = true;
        store.media(id).ok().flatten()
    })?;
    let shown = path.display().to_string();
    store::replace_file(path, &bytes)
        .map_err(|error| refusal!("lists-cannot-write", path = &shown, cause = error.kind().to_string()))?;
    if wants_media || list.words.iter().all(|word| word.media().next().is_none()) {
        Ok(t!("lists-exported", name = &list.name, path = shown))
    } else {
        Ok(t!("lists-exported-without-media", name = &list.name, path = shown))
    }
}

/// A path as a person types or pastes it.
pub fn typed_path(typed: &str) -> PathBuf {
    // File managers put quotes round a path that they copy.
    let typed = Path::new(typed.trim().trim_matches(['"', '\'']));
    let home = typed.strip_prefix("~").ok().zip(std::env::home_dir());
    home.map_or_else(|| typed.to_owned(), |(rest, home)| home.join(rest))
}

/// What is at a path, if anything. It may block.
pub(crate) fn look_at(path: &Path) -> Option<std::fs::FileType> {
    Some(path.metadata().ok()?.file_type())
}

/// A suggestion often holds the name of a list or child, which must not be read as a path.
pub fn file_name(suggestion: &str) -> String {
    let name = suggestion.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
    let name = name.trim_start_matches(['.', '-', ' ']).trim_end_matches(['.', ' ']);
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    let device = stem.trim_end().to_uppercase();
    let is_a_port =
        device.chars().count() == 4 && ["COM", "LPT"].contains(&device.trim_end_matches(char::is_numeric));
    // Windows keeps these names for its devices, whatever their ending.
    let is_reserved =
        is_a_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&device.as_str());
    format!("{stem}{}{ending}", if is_reserved { "_" } else { "" })
}

/// Where a folder that comes with the program may be, as Windows, Linux, macOS or a build lays it out.
pub(crate) fn near_program(folder: &str) -> Vec<std::path::PathBuf> {
    let Ok(program) = std::env::current_exe().and_then(std::fs::canonicalize) else { return Vec::new() };
    ["", "../share/wordwren/", "../Resources/", "../"]
        .map(|place| program.with_file_name(format!("{place}{folder}")))
        .to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_file_gets_a_name_that_windows_reserves() {
        let names =
            ["Con.wordwren-homework", "nul", "COM1.wav", "aux .tar.gz", "Connor.wav", "com.wav", "Mr."]
                .map(file_name);
        assert_eq!(
            names,
            ["Con_.wordwren-homework", "nul_", "COM1_.wav", "aux _.tar.gz", "Connor.wav", "com.wav", "Mr"]
        );
    }

    #[test]
    fn a_picture_with_too_many_pixels_is_told_from_one_that_is_damaged() {
        let mut jpeg = Cursor::new(Vec::new());
        DynamicImage::new_rgb8(8, 8).write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
        let mut jpeg = jpeg.into_inner();
        let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        jpeg[frame + 5..frame + 9].copy_from_slice(&[30_000_u16.to_be_bytes(); 2].concat());
        assert!(matches!(redrawn(&jpeg), Err(image::ImageError::Limits(_))));
        assert!(matches!(
            redrawn(&jpeg[..frame]),
            Err(image::ImageError::Decoding(_) | image::ImageError::IoError(_))
        ));
    }

    #[test]
    fn a_photograph_is_kept_upright_small_and_without_its_camera_data() {
        let mut plain = Cursor::new(Vec::new());
        DynamicImage::new_rgb8(1280, 320).write_to(&mut plain, ImageFormat::Jpeg).unwrap();
        // An Exif segment that says only to turn the picture a quarter.
        let exif =
            b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let (start, rest) = plain.get_ref().split_at(2);
        let kept = redrawn(&[start, exif, rest].concat()).unwrap();
        let picture = image::load_from_memory(&kept).unwrap();
        assert_eq!((picture.width(), picture.height()), (160, 640));
        assert!(!kept.windows(4).any(|bytes| bytes == b"Exif"));
    }
}
