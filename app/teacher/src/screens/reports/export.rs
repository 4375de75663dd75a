//! Printing a report, or saving it as a file.

use super::screen::{Job, Message};
use crate::prelude::*;
use crate::report::{Format, Rows, Sheet};

const LONGEST_NAME: usize = 40;

/// Print and Save.
pub(super) fn menus(is_class: bool, is_large: bool, ui: &Ui<'_, Message>) -> Vec<Node> {
    let pages = if is_class { t!("reports-as-pages") } else { t!("reports-as-page") };
    let formats = [
        (icons::LuFileText, t!("reports-as-html"), Format::Html),
        (icons::LuFiles, pages, Format::Pages),
        (icons::LuTable, t!("reports-as-attempts"), Format::Csv(Rows::Attempts)),
        (icons::LuTable, t!("reports-as-words"), Format::Csv(Rows::Words)),
        (icons::LuTable, t!("reports-as-totals"), Format::Csv(Rows::Students)),
        (icons::LuTable, t!("reports-as-marks"), Format::Csv(Rows::Marks)),
        (icons::LuBraces, t!("reports-as-json"), Format::Json),
    ];
    let saves = formats.map(|(icon, label, format)| (icon, label, Message::ChooseFile(format)));
    let sheets = [
        (
            if is_class { "reports-print-summary" } else { "reports-print-page" },
            Format::Sheet(Sheet::Summary),
        ),
        ("reports-print-each", Format::Pages),
        ("reports-print-whole", Format::Html),
        ("markbook.print", Format::Sheet(Sheet::Markbook)),
        ("parents", Format::Sheet(Sheet::Parents)),
        ("goals.for-review", Format::Sheet(Sheet::Goals)),
    ];
    let sheets = sheets.into_iter().filter(|(_, format)| is_class || *format != Format::Pages);
    let prints = sheets.map(|(id, format)| (icons::LuFileText, t!(id), Message::Start(Job::Print(format))));
    let large = (
        if is_large { icons::LuSquareCheck } else { icons::LuSquare },
        t!("large-print"),
        Message::LargePrint,
    );
    let print = ui.menu(icons::LuPrinter, t!("reports-print"), prints.chain([large]));
    print.into_iter().chain(ui.menu(icons::LuDownload, t!("reports-save"), saves)).collect()
}

pub(super) fn choose_file(student: Option<Uuid>, format: Format, cx: &mut Context<'_, Message>) {
    let student = student.and_then(|student| cx.records().student(student));
    let about = student
        .map_or_else(|| t!("report-class"), |student| t!("reports-file-name", name = student.name.as_str()));
    let about =
        if format == Format::Csv(Rows::Marks) { format!("{about} {}", t!("markbook")) } else { about };
    let extension = format.extension();
    let name = format!("{}-{}.{extension}", file_stem(&about), cx.world().today());
    let filters = vec![(extension.to_uppercase(), extension)];
    let request = FileRequest::Save { title: t!("reports-save-as"), name, filters };
    cx.desk().choose_file(request, move |path| Message::Start(Job::Save(format, path)));
}

/// Only letters and digits, so that a name is never a path.
fn file_stem(name: &str) -> String {
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(LONGEST_NAME).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_never_a_path() {
        assert_eq!(file_stem("../..\\C:/Zoë O'Hare\0.exe"), "C-Zoë-O-Hare-exe");
    }
}
