//! Finding a list among the teacher's own and the built-in ones.

use itertools::Itertools;
use records::lists::Listed;

use crate::prelude::*;

pub(crate) struct ListPicker {
    search: String,
    /// Whether the units of the path are shown, or the lists. A search finds both.
    shows_units: bool,
    page: usize,
    on_a_page: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Picking {
    Search(String),
    ShowUnits(bool),
    Page(usize),
    TakeFirst,
    Take(ListId),
}

fn is_a_unit(list: &ListId) -> bool {
    lessons::path::by_list(list).is_some()
}

impl ListPicker {
    pub(super) fn new(on_a_page: usize) -> Self {
        Self { search: String::new(), shows_units: false, page: 0, on_a_page }
    }

    /// On the page that has this list.
    pub(super) fn showing(mut self, list: Option<&ListId>, records: &Records) -> Self {
        self.shows_units = list.is_some_and(is_a_unit);
        let place = self.found(records).iter().position(|found| Some(&found.id) == list);
        Self { page: place.unwrap_or(0) / self.on_a_page, ..self }
    }

    fn found(&self, records: &Records) -> Vec<Listed> {
        let wanted = self.search.trim().to_lowercase();
        lists::all(records)
            .filter(|list| !wanted.is_empty() || is_a_unit(&list.id) == self.shows_units)
            .filter(|list| list.words > 0 && list.name.to_lowercase().contains(&wanted))
            .sorted_by_key(|list| is_a_unit(&list.id) != self.shows_units)
            .collect()
    }

    /// Gives the list that has been picked, if one has.
    pub(super) fn update(&mut self, picking: Picking, records: &Records) -> Option<ListId> {
        match picking {
            Picking::Search(search) => {
                self.search = search;
                self.page = 0;
            }
            Picking::ShowUnits(shows_units) => *self = Self { shows_units, ..Self::new(self.on_a_page) },
            Picking::Page(page) => self.page = page,
            Picking::TakeFirst => return self.found(records).into_iter().next().map(|list| list.id),
            Picking::Take(list) => return Some(list),
        }
        None
    }

    /// The search field has the focus until something is `chosen`.
    pub(super) fn node<M: Debug + 'static>(
        &self,
        ui: &Ui<'_, M>,
        chosen: &[ListId],
        send: fn(Picking) -> M,
    ) -> Node {
        let found = self.found(&ui.records);
        let (shown, pager) = ui.paged(&found, self.page, self.on_a_page, |page| send(Picking::Page(page)));
        let option = |list: &Listed| {
            (list.name.clone(), chosen.contains(&list.id), send(Picking::Take(list.id.clone())))
        };
        let search = Field::new(t!("find-a-list"), &self.search, move |search| send(Picking::Search(search)))
            .on_submit(send(Picking::TakeFirst));
        let lists = match shown {
            [] => small(t!("no-list-found")),
            _ => ui
                .choices(t!("word-lists"), shown.iter().map(option))
                .in_columns(240.0 * ui.display.text_scale),
        };
        let tab = |(id, units)| {
            (t!(id), self.shows_units == units && self.search.is_empty(), send(Picking::ShowUnits(units)))
        };
        let tabs = ui.tabs(t!("work-what"), [("word-lists", false), ("path-units", true)].map(tab));
        column([tabs, ui.field(if chosen.is_empty() { search.autofocus() } else { search }), lists])
            .extend(pager)
    }
}
