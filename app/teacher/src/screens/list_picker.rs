//! Finding a list among the teacher's own and the built-in ones.

use records::lists::Listed;

use crate::prelude::*;

pub(crate) struct ListPicker {
    search: String,
    page: usize,
    on_a_page: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Picking {
    Search(String),
    Page(usize),
    TakeFirst,
    Take(ListId),
}

impl ListPicker {
    pub(super) fn new(on_a_page: usize) -> Self {
        Self { search: String::new(), page: 0, on_a_page }
    }

    /// On the page that has this list.
    pub(super) fn showing(self, list: Option<&ListId>, records: &Records) -> Self {
        let place = self.found(records).iter().position(|found| Some(&found.id) == list);
        Self { page: place.unwrap_or(0) / self.on_a_page, ..self }
    }

    fn found(&self, records: &Records) -> Vec<Listed> {
        let wanted = self.search.trim().to_lowercase();
        lists::all(records)
            .filter(|list| list.words > 0 && list.name.to_lowercase().contains(&wanted))
            .collect()
    }

    /// Gives the list that has been picked, if one has.
    pub(super) fn update(&mut self, picking: Picking, records: &Records) -> Option<ListId> {
        match picking {
            Picking::Search(search) => {
                self.search = search;
                self.page = 0;
            }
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
            _ => ui.choices(t!("word-lists"), shown.iter().map(option)),
        };
        column([ui.field(if chosen.is_empty() { search.autofocus() } else { search }), lists]).extend(pager)
    }
}
