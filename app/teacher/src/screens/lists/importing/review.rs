//! The page that both import screens show: the source at the left, and what was made of it at the right.

use import::{Layout, Remark};

use super::intake::{Given, Intake, Source, Step};
use crate::jobs::arrivals;
use crate::jobs::settling::Correction;
use crate::prelude::*;

const COLUMNS_ON_A_PAGE: usize = 6;
const REMARKS_ON_A_PAGE: usize = 12;
const MOST_SAMPLE_CHARACTERS: usize = 24;

impl<S: Source> Intake<S> {
    /// `found` is what the screen makes of the reading, and `save` its button.
    pub(super) fn page(
        &self,
        ui: &Ui<'_, S::Message>,
        trouble: Option<&Failure>,
        found: Vec<Node>,
        save: Node,
    ) -> Scene {
        let results = match &self.reading {
            None if self.is_busy => column([text(t!("lists-reading")).role(Role::Status)]),
            None => column([empty_state(t!(format!("{}.waiting", S::NAME)))]),
            Some(Err(cause)) => column([problem(cause)]),
            Some(Ok(reading)) => {
                let [skipped, guesses] = reading.found.as_ref().map_or([&[][..]; 2], S::remarks);
                let settle = |remark: &Remark| self.settling(ui, remark);
                let turn = |which| move |page| S::Message::from(Step::Turn(which, page));
                let guesses = remarks(ui, t!("lists-guesses"), guesses, self.pages[2], turn(2), settle);
                // What is in doubt comes straight after the summary, where it cannot be missed.
                let mut found = found.into_iter();
                column(reading.found.as_ref().err().map(problem))
                    .extend(found.next())
                    .extend(guesses.map(|card| card.tone(Tone::Sun)))
                    .extend(found)
                    .extend(remarks(ui, t!("lists-skipped"), skipped, self.pages[1], turn(1), settle))
            }
        };
        let pane = |content, share| column([scroll(content)]).share(share).min_width(0.0);
        let panes = row([pane(self.source(ui), 4.0), pane(results.gap(16.0), 5.0)]).align_stretch().gap(40.0);
        let body = column(trouble.map(|cause| problem(cause).rigid())).push(panes.fill_height());
        ui.tool_page(t!(S::NAME), t!(format!("{}.help", S::NAME)), [save.key("save")], body)
    }

    fn source(&self, ui: &Ui<'_, S::Message>) -> Node {
        let button = |icon, label: String, step: Step<S>| ui.button(icon, label, step.into());
        let tools = row([button(icons::LuFolderOpen, t!("lists-open-file"), Step::ChooseFile)]).wrap();
        let source = match (self.editable_text(), &self.given) {
            (Some(typed), _) => {
                let field =
                    Field::new(t!(format!("{}.text", S::NAME)), typed, |text| Step::Type(text).into());
                let paste = || button(icons::LuClipboardPaste, t!("lists-paste-now"), Step::Paste);
                let tools = tools.extend(typed.is_empty().then(paste));
                card([ui.field(field.lines(10).key(("text", self.pastes)).autofocus()), tools])
            }
            (None, given) => {
                let name =
                    if let Given::File(path) = given { files::name_of(path) } else { t!("lists-long-paste") };
                let name = row([emoji("📄", 44.0), text(name).bold().fill_width()]);
                card([name, tools.push(button(icons::LuEraser, t!("lists-clear"), Step::Clear))])
            }
        };
        let layouts = self.current().map_or(&[][..], |reading| &reading.layouts);
        let has_columns = layouts.iter().any(|layout| layout.has_headings || layout.columns.len() > 1);
        column([source])
            .extend(has_columns.then(|| self.columns(ui, layouts)))
            .extend(self.more(ui))
            .gap(16.0)
    }

    fn columns(&self, ui: &Ui<'_, S::Message>, layouts: &[Layout<S::Role>]) -> Node {
        let sheets = Vec::from_iter(layouts.iter().flat_map(|layout| {
            layout.columns.chunks(COLUMNS_ON_A_PAGE).map(move |columns| (layout, columns))
        }));
        let (&[(layout, columns)], pager) =
            ui.paged(&sheets, self.pages[0], 1, |page| Step::Turn(0, page).into())
        else {
            return column([]);
        };
        let (correct, table) = (|correction| S::Message::from(Step::Correct(correction)), layout.table);
        // Only one column's choices are open, so that the result stays in sight beside them.
        let columns = columns.iter().map(|found| {
            let name = t!("lists-column", number = found.index + 1);
            let is_open = self.open_column == Some((table, found.index));
            let samples =
                found.samples.iter().map(|sample| shortened(sample)).collect::<Vec<_>>().join(" · ");
            let role = role_name::<S>(found.role);
            let words = column([caption(&name), small(&samples)]).gap(0.0).fill_width();
            let chevron = icon(if is_open { icons::LuChevronUp } else { icons::LuChevronDown });
            let face = row([words, badge(&role, Tone::Sky), chevron]).pad_xy(12.0, 6.0);
            let open = Step::OpenColumn((!is_open).then_some((table, found.index)));
            let button = ui.target(format!("{name}: {role}"), open.into(), face).described(samples);
            let roles = S::ROLES.iter().map(|&(role, _)| {
                let correction = Correction::Column { table, column: found.index, role };
                (role_name::<S>(role), role == found.role, correct(correction))
            });
            let roles = is_open.then(|| ui.choices(name, roles));
            column([button.key(("column", found.index))]).extend(roles).gap(8.0)
        });
        let place = (layouts.len() > 1)
            .then(|| small(t!("lists-table-from", sheet = &layout.sheet, line = layout.first_line).trim()));
        let flip = correct(Correction::Headings { table, has_them: !layout.has_headings });
        let headings = ui.toggle(t!("lists-has-headings"), layout.has_headings, flip);
        section(t!("lists-columns"), place).push(headings).extend(columns).extend(pager)
    }
}

fn role_name<S: Source>(role: S::Role) -> String {
    let name = S::ROLES.iter().find(|(known, _)| *known == role).map_or("other", |(_, name)| name);
    t!(format!("lists-role.{name}"))
}

fn shortened(sample: &str) -> String {
    match sample.char_indices().nth(MOST_SAMPLE_CHARACTERS) {
        Some((end, _)) => format!("{}…", &sample[..end]),
        None => sample.to_owned(),
    }
}

/// Nothing, if there are none.
pub(in crate::screens::lists) fn remarks<M: Debug>(
    ui: &Ui<'_, M>,
    name: String,
    remarks: &[Remark],
    page: usize,
    turn: impl Fn(usize) -> M,
    settle: impl Fn(&Remark) -> Option<Node>,
) -> Option<Node> {
    let (shown, pager) = ui.paged(remarks, page, REMARKS_ON_A_PAGE, turn);
    let lines = shown.iter().map(|remark| {
        let quoted = (!remark.text.is_empty()).then(|| caption(&remark.text));
        let words = column(quoted).push(text(remark.reason.to_string()).text_size(17.0)).gap(0.0);
        let place = text(arrivals::place_of(&remark.sheet, remark.line)).text_size(17.0).width(96.0);
        let said = row([place, words.fill_width()]).align_start().read_as(arrivals::describe(remark));
        column([said]).extend(settle(remark)).gap(4.0)
    });
    let lines = card([heading(&name)]).extend(lines).extend(pager);
    (!remarks.is_empty()).then(|| lines.named(name))
}
