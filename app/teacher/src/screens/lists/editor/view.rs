//! The list as a numbered table, under its fields and tools.

use lessons::library;
use records::saying::Recorded;

use super::{ListEditor, Message, WORDS_ON_A_PAGE, pictures};
use crate::prelude::*;
use crate::screens::lists::importing::remarks;
use crate::screens::lists::readings;

/// A list that can be seen at a glance needs no search field.
const FEWEST_WORDS_TO_SEARCH: usize = 12;

impl ListEditor {
    pub(super) fn list_scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let list = self.list();
        let name = t!("lists-skipped-or-guessed");
        let left_out = remarks(ui, name, &self.remarks, self.remarks_page, Message::RemarksPage, |_| None);
        let words = column(left_out).push(if list.words.is_empty() {
            empty_state(t!("lists-no-words-yet"))
        } else {
            self.words(ui)
        });
        let doubts = readings::doubts(self.is_editable().then_some(list), &ui.records);
        let top = if self.is_editable() { self.fields(ui) } else { text(t!("lists-is-built-in")).muted() };
        let body = column([top.rigid()])
            .extend(self.problem.as_ref().map(|cause| problem(cause).rigid()))
            .extend(readings::note(&doubts, ui, Message::Readings).map(Node::rigid))
            .push(self.tools(ui).rigid())
            .push(scroll(words))
            .gap(14.0);
        let name = match library::by_id(&list.id).and_then(library::BuiltIn::number) {
            Some(number) => format!("{number}. {}", list.name),
            None if list.name.is_empty() => t!("lists-new"),
            None => list.name.clone(),
        };
        let help = if self.is_editable() { t!("lists-editor-help") } else { t!("lists-built-in-help") };
        let count = badge(t!("word-count", count = list.words.len()), Tone::Sky);
        let print = ui.button(icons::LuPrinter, t!("reports-print"), Message::Print);
        let set = ui.main_button(icons::LuCalendarCheck, t!("lists-set-work"), Message::SetWork);
        let tools = [print, set].map(|button| button.enabled(!list.words.is_empty()));
        ui.page_with(&name, help, row([title(&name).min_width(0.0), count]), tools, body)
    }

    pub(super) fn deleted_scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let words = t!("lists-deleted", name = &self.list().name);
        let told = empty_state(&words).read_as(words).role(Role::Status);
        let restore = ui.button(icons::LuUndo2, t!("lists-restore"), Message::Delete(false)).autofocus();
        ui.page(t!("lists-deleted-title"), t!("lists-deleted.help"), column([told, row([restore]).centre()]))
    }

    fn fields(&self, ui: &Ui<'_, Message>) -> Node {
        let name = Field::new(t!("lists-name"), &self.name, Message::Name)
            .key("name")
            .on_submit(Message::NameEntered)
            .on_leave(Message::NameLeft);
        let word = Field::new(t!("lists-new-word"), &self.new_word, Message::NewWord)
            .key("new word")
            .on_submit(Message::Add);
        let (name, word) =
            if self.list().name.is_empty() { (name.autofocus(), word) } else { (name, word.autofocus()) };
        row([
            ui.field(name).share(2.0),
            ui.field(word).share(3.0),
            ui.button(icons::LuPlus, t!("lists-add"), Message::Add).rigid(),
            ui.button(icons::LuFolderOpen, t!("lists-add-file"), Message::ChooseWords).rigid(),
        ])
        .align_end()
    }

    fn tools(&self, ui: &Ui<'_, Message>) -> Node {
        let has_words = !self.list().words.is_empty();
        let may_take_away = has_words && !ui.is_assistant;
        let export =
            ui.button(icons::LuDownload, t!("lists-export"), Message::ChooseExport).enabled(may_take_away);
        let copy = ui.button(icons::LuCopy, t!("lists-copy"), Message::Copy).enabled(has_words);
        let tools = match self.is_editable() {
            false => row([copy, export]),
            true => row([
                ui.button(icons::LuUndo2, t!("lists-undo"), Message::Undo).enabled(self.editor.can_undo()),
                ui.button(icons::LuRedo2, t!("lists-redo"), Message::Redo).enabled(self.editor.can_redo()),
                ui.button(icons::LuMic, t!("record"), Message::Record).enabled(has_words),
                export,
                copy,
                ui.button(icons::LuTrash2, t!("lists-delete"), Message::Delete(true)).enabled(may_take_away),
            ]),
        };
        let search =
            (self.list().words.len() >= FEWEST_WORDS_TO_SEARCH || !self.search.is_empty()).then(|| {
                let field = Field::new(t!("lists-find-word"), &self.search, Message::Search).bare();
                row([caption(t!("lists-find")).unread(), ui.field(field).width(170.0)])
            });
        tools.push(space()).extend(search).wrap()
    }

    fn words(&self, ui: &Ui<'_, Message>) -> Node {
        let found = self.found();
        if found.is_empty() {
            return text(t!("lists-none-found", wanted = self.search.trim())).muted().role(Role::Status);
        }
        let (shown, pager) = ui.paged(&found, self.page, WORDS_ON_A_PAGE, Message::Page);
        let columns = [
            (t!("lists-number"), 0.5),
            (t!("lists-role.word"), 3.0),
            (t!("lists-role.sentence"), 4.5),
            if self.is_editable() { (t!("lists-actions"), 2.7) } else { (t!("lists-listen"), 0.6) },
        ];
        let rows = shown.iter().map(|(index, word)| self.cells(ui, *index, word));
        card([table(t!("lists-words"), &columns, rows)]).pad(10.0).extend(pager)
    }

    fn cells(&self, ui: &Ui<'_, Message>, index: usize, word: &Word) -> Vec<Node> {
        let is_unknown =
            self.is_editable() && !lists::is_in_dictionary(&word.text, lists::variety(&ui.records));
        let warning = is_unknown.then(|| row([badge(t!("lists-not-in-dictionary"), Tone::Sun)]));
        let taught = if self.is_editable() { saying::as_taught(&ui.records, word) } else { word.clone() };
        let split = saying::split(&ui.records, &taught)
            .map_or_else(|| t!("split-missing"), |split| split.to_string().replace(' ', "·"));
        let parts = (!taught.parts.is_empty()).then(|| small(taught.written_parts()));
        let others = saying::mistaken_for(&ui.records, &taught);
        let sentence = match &others[..others.len().min(2)] {
            [] => text(&taught.sentence).when(word.sentence.is_empty(), Node::muted),
            others => badge(t!("lists-sounds-like", others = others.join(", ")), Tone::Sun),
        };
        let mark =
            |is_recorded: bool| is_recorded.then(|| icon(icons::LuMic).named(t!("lists-has-recording")));
        let sentence = row([sentence.min_width(0.0)])
            .extend(mark(Recorded::Sentence(&taught.sentence).media(&ui.records).is_some()));
        let written =
            row([text(&word.text).text_size(22.0).bold().min_width(0.0)]).extend(mark(word.sound.is_some()));
        let pieces = row([small(split)]).extend(parts).gap(18.0).wrap();
        let spelling = column([written, pieces]).extend(warning).gap(0.0).fill_width();
        let name = row([row(pictures::shown(ui, &taught, 36.0)).square(36.0), spelling]).fill_width();

        let button = |key, picture, message| {
            ui.icon_button(picture, t!(format!("lists-row.{key}"), word = &word.text), message)
                .key((key, index))
        };
        let mut actions = row([button("listen", icons::LuVolume2, Message::Listen(index))]).gap(8.0);
        if self.is_editable() {
            actions = actions.extend([
                button("alter", icons::LuPencil, Message::Alter(index)),
                button("up", icons::LuArrowUp, Message::Move(index, index.saturating_sub(1)))
                    .enabled(index > 0),
                button("down", icons::LuArrowDown, Message::Move(index, index + 1))
                    .enabled(index + 1 < self.list().words.len()),
                button("remove", icons::LuX, Message::Remove(index)),
            ]);
        }
        vec![text((index + 1).to_string()).muted(), name, sentence.min_width(0.0), actions]
    }
}
