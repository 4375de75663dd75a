mod encodings;
mod limits;
mod misread;
mod office;
mod packs;
mod properties;
mod rosters;
mod samples;
mod text;

use std::io::{Cursor, Write};

use super::{Hints, Imported, ListSource, Remark, Roster, RosterSource};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn import(bytes: impl AsRef<[u8]>, file_name: &str) -> Imported {
    ListSource::read(bytes.as_ref(), file_name, &Hints::default()).unwrap().lists().unwrap()
}

fn roster(bytes: impl AsRef<[u8]>, file_name: &str) -> Roster {
    RosterSource::read(bytes.as_ref(), file_name, &Hints::default()).unwrap().roster().unwrap()
}

/// `Name: word, word=sentence / Name: word`
fn summary(imported: &Imported) -> String {
    let lists = imported.lists.iter().map(|list| {
        let words = list
            .words
            .iter()
            .map(|word| format!("{}={}", word.text, word.sentence).trim_end_matches('=').to_owned());
        format!("{}: {}", list.name, words.collect::<Vec<_>>().join(", "))
    });
    lists.collect::<Vec<_>>().join(" / ")
}

fn lines(remarks: &[Remark]) -> Vec<usize> {
    remarks.iter().map(|remark| remark.line).collect()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
