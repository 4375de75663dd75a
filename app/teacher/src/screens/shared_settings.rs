//! The settings of everyone, a class or a group, or the own settings of several children at once.

use records::layers;

use super::settings_tabs::{self, Edit, Tab};
use crate::prelude::*;

pub(super) struct SharedSettings {
    whose: Vec<Who>,
    tab: Tab,
    undo_stack: UndoStack,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Whose(Who),
    Tab(Tab),
    Edit(Edit),
    Undo,
}

impl SharedSettings {
    pub(super) fn new(whose: Vec<Who>) -> Self {
        Self { whose, tab: Tab::Overview, undo_stack: UndoStack::default() }
    }

    fn set(&self) -> Option<&Who> {
        self.whose.first().filter(|who| !matches!(who, Who::Student(_)))
    }

    fn overview(&self, ui: &Ui<'_, Message>) -> Node {
        let about = match self.set() {
            Some(who) => {
                let shared = Settings(layers::shared_by(&ui.records, |layer| layer == who));
                let set = ui.features.settings().filter(|setting| shared.0.contains_key(setting.key));
                let lines =
                    set.map(|it| text(format!("{}: {}", it.label(), it.wording(&shared.text(it)))).bold());
                card([text(t!("shared-settings.about"))]).extend(lines)
            }
            None => {
                card([text(Vec::from_iter(self.whose.iter().map(|who| who.name(&ui.records))).join(", "))])
            }
        };
        column([about, settings_tabs::main_settings(ui, &self.whose, Vec::new(), Message::Edit)]).gap(18.0)
    }
}

impl Screen for SharedSettings {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let sets = self.set().map(|chosen| {
            let sets = Who::everyone_and_sets(&ui.records).into_iter();
            let tabs = sets.map(|who| (who.name(&ui.records), who == *chosen, Message::Whose(who)));
            ui.choices(t!("work-who"), tabs)
        });
        let name = match self.set() {
            Some(who) => t!("shared-settings.of", who = who.name(&ui.records)),
            None => t!("shared-settings.of-several", count = self.whose.len()),
        };
        let tabs = settings_tabs::tabs(
            ui,
            &self.whose,
            &self.tab,
            Message::Tab,
            Message::Edit,
            |_| Vec::new(),
            || self.overview(ui),
        );
        let body = column(sets).push(tabs.fill_height());
        ui.tool_page(name, t!("shared-settings.about"), [self.undo_stack.button(ui, Message::Undo)], body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Whose(who) => self.whose = vec![who],
            Message::Tab(tab) => self.tab = tab,
            Message::Edit(edit) => {
                self.undo_stack.save(settings_tabs::changes(cx.records(), &self.whose, edit), cx)
            }
            Message::Undo => self.undo_stack.undo(cx),
        }
    }
}
