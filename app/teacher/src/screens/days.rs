//! Days on a form: typed or picked from a calendar, and shown as they were read.

use crate::prelude::*;

const CALENDAR_WIDTH: f32 = 400.0;

/// One field for each day, side by side, with at most one calendar open beneath them.
#[derive(Clone, Debug)]
pub(crate) struct Days<const N: usize> {
    typed: [String; N],
    leans: [Lean; N],
    /// Whose calendar is open, and the first of its month.
    open: Option<(usize, Date)>,
}

#[derive(Clone, Debug)]
pub(crate) enum DayEdit {
    Type(usize, String),
    Toggle(usize),
    Turn(i32),
    Pick(usize, Date),
}

/// Empty fields, which read a day with no year as one in the past.
impl<const N: usize> Default for Days<N> {
    fn default() -> Self {
        Self::new([Lean::Past; N])
    }
}

impl<const N: usize> Days<N> {
    pub(super) fn new(leans: [Lean; N]) -> Self {
        Self { typed: [const { String::new() }; N], leans, open: None }
    }

    pub(super) fn with(mut self, days: [Option<Date>; N]) -> Self {
        self.set(days);
        self
    }

    pub(super) fn set(&mut self, days: [Option<Date>; N]) {
        self.typed = days.map(|day| day.map(dates::write).unwrap_or_default());
        self.open = None;
    }

    pub(super) fn read(&self, today: Date) -> Result<[Option<Date>; N], Failure> {
        let mut days = [None; N];
        for (place, day) in days.iter_mut().enumerate() {
            *day = self.read_one(place, today)?;
        }
        Ok(days)
    }

    fn read_one(&self, place: usize, today: Date) -> Result<Option<Date>, Failure> {
        Ok(dates::read(&self.typed[place], today, self.leans[place])?)
    }

    pub(super) fn update<M: Send + 'static>(&mut self, edit: DayEdit, cx: &mut Context<'_, M>) {
        match edit {
            DayEdit::Type(place, typed) => self.typed[place] = typed,
            DayEdit::Toggle(place) if self.open.is_some_and(|(open, _)| open == place) => self.open = None,
            DayEdit::Toggle(place) => {
                let near =
                    (0..=place).rev().find_map(|at| self.read_one(at, cx.world().today()).ok().flatten());
                self.open = Some((place, near.unwrap_or(cx.world().today()).first_of_month()));
            }
            DayEdit::Turn(months) => {
                self.open.iter_mut().for_each(|(_, it)| *it = it.saturating_add(months.months()))
            }
            DayEdit::Pick(place, day) => {
                self.typed[place] = dates::write(day);
                self.open = None;
                cx.focus(("calendar", place));
            }
        }
    }

    /// `finish` says what each field sends on Enter, or on being left.
    pub(super) fn node<M: Debug + 'static>(
        &self,
        ui: &Ui<'_, M>,
        labels: [String; N],
        edit: fn(DayEdit) -> M,
        finish: impl Fn(Field<M>) -> Field<M>,
    ) -> Node {
        let field = |(place, label): (usize, String)| {
            let hint = match dates::readings(&self.typed[place], ui.today(), self.leans[place]) {
                [None, None] => t!("day-hint"),
                _ => self
                    .read_one(place, ui.today())
                    .map_or_else(|why| why.to_string(), |day| day.map(dates::in_full).unwrap_or_default()),
            };
            let name = t!("calendar", day = &label);
            let opener = ui.icon_button(icons::LuCalendarDays, name, edit(DayEdit::Toggle(place)));
            let is_open = self.open.is_some_and(|(open, _)| open == place);
            let opener = opener.key(("calendar", place)).when(is_open, |button| button.tone(Tone::Sun));
            let field =
                Field::new(&label, &self.typed[place], move |typed| edit(DayEdit::Type(place, typed)));
            let mut field = ui.field(finish(field).bare());
            field.children.iter_mut().for_each(|input| input.description.clone_from(&hint));
            let parts = [caption(label).unread(), row([field.fill(), opener]).gap(6.0), small(hint).unread()];
            column(parts).gap(4.0).fill_width().max_width(CALENDAR_WIDTH)
        };
        let fields = row(labels.into_iter().enumerate().map(field)).align_start();
        let calendar = self.open.map(|(place, month)| self.calendar(ui, place, month, edit));
        column([fields]).extend(calendar).min_width(0.0)
    }

    fn calendar<M: Debug>(&self, ui: &Ui<'_, M>, place: usize, month: Date, edit: fn(DayEdit) -> M) -> Node {
        let (name, chosen) =
            (month.strftime("%B %Y").to_string(), self.read_one(place, ui.today()).ok().flatten());
        let header = row([
            ui.icon_button(icons::LuChevronLeft, t!("calendar.earlier"), edit(DayEdit::Turn(-1))),
            text(&name).bold().centred().role(Role::Status).fill(),
            ui.icon_button(icons::LuChevronRight, t!("calendar.later"), edit(DayEdit::Turn(1))),
        ]);
        let days = || dates::monday(month).series(1.day());
        let names = days().take(7).map(|day| small(day.strftime("%a").to_string()).centred().unread());
        let cell = |day: Date| {
            let face = row([caption(day.day().to_string())]).centre();
            let tone = match day {
                _ if Some(day) == chosen => Tone::Sun,
                _ if day == ui.today() => Tone::Sun,
                _ => Tone::Card,
            };
            match day < month {
                true => Node::default(),
                false => ui.target(dates::in_full(day), edit(DayEdit::Pick(place, day)), face).tone(tone),
            }
        };
        let cells = days().take_while(|day| *day <= month.last_of_month()).map(cell);
        column([header, grid(7, names.chain(cells)).gap(5.0)]).gap(6.0).max_width(CALENDAR_WIDTH).named(name)
    }
}
