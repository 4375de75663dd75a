//! Whether a row is a child, judged beside the other rows.

use jiff::civil::Date;

use super::ended::{has_ended, is_noted_as_gone, speaks_of_leaving};
use super::fields::{self, Field};
use super::names::{self, is_a_total, looks_like_a_name};
use crate::shape::{heading_key, is_one_of};
use crate::{Reason, Row};

pub(super) enum Verdict {
    /// With anything to check.
    Child(Option<Reason>),
    Group(String),
    Not(Reason),
}

pub(super) struct Reader<'sheet> {
    /// The columns of each field, best first.
    columns: Vec<(Field, usize)>,
    headings: Option<&'sheet Row>,
    /// The fields that most rows fill.
    usual: Vec<Field>,
    today: Option<Date>,
}

impl<'sheet> Reader<'sheet> {
    pub(super) fn new(
        fields: &[Field],
        headings: Option<&'sheet Row>,
        body: &[Row],
        today: Option<Date>,
    ) -> Self {
        let mut columns =
            Vec::from_iter(fields.iter().copied().zip(0..).filter(|(field, _)| *field != Field::Discarded));
        columns.sort_by_key(|(_, index)| headings.map(|row| fields::rank(row.cell(*index))));
        let mut reader = Self { columns, headings, usual: Vec::new(), today };
        let is_usual = |field: &Field| {
            let filled = body.iter().filter(|row| !reader.get(row, *field).is_empty()).count();
            // Half is enough for a first name, which no child lacks.
            filled * 2 + usize::from(*field == Field::FirstName) > body.len()
        };
        reader.usual = [Field::FirstName, Field::LastName, Field::Id, Field::Group]
            .into_iter()
            .filter(is_usual)
            .collect();
        reader
    }

    pub(super) fn get<'row>(&self, row: &'row Row, wanted: Field) -> &'row str {
        self.columns_of(wanted).map(|index| row.cell(index)).find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    fn columns_of(&self, wanted: Field) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |(field, _)| *field == wanted).map(|(_, index)| *index)
    }

    pub(super) fn written_name(&self, row: &Row) -> String {
        let [whole, first, last] =
            [Field::Name, Field::FirstName, Field::LastName].map(|field| self.get(row, field));
        if whole.is_empty() || !(first.is_empty() || last.is_empty()) {
            format!("{first} {last}").trim().to_owned()
        } else {
            whole.to_owned()
        }
    }

    /// Under a heading that names the children, whatever is written is a name.
    pub(super) fn judge(&self, row: &Row, written: &str, is_headed_by_names: bool) -> Verdict {
        let (name, heading) = (names::name(written), |index| self.headings.map_or("", |row| row.cell(index)));
        let lacks = |field| self.usual.contains(&field) && self.get(row, field).is_empty();
        let has_no_other_name = self.get(row, Field::Name).is_empty();
        let is_student = self
            .get(row, Field::Role)
            .split([',', ';'])
            .any(|role| is_one_of(role.trim(), " student pupil learner child"));
        let is_roleless_user = self.columns_of(Field::Role).next().is_none()
            && self.columns_of(Field::Id).any(|index| heading_key(heading(index)) == "sourcedid");
        let is_headings = self.headings.is_some()
            && [Field::Name, Field::FirstName, Field::LastName]
                .iter()
                .map(|it| self.get(row, *it))
                .all(|it| it.is_empty() || fields::names_children(it));
        let is_odd = !looks_like_a_name(written);
        let is_totals = is_a_total(&name) || (is_odd && row.cells.iter().any(|cell| is_a_total(cell)));
        Verdict::Not(match () {
            () if !is_student => Reason::NotAStudent,
            () if self
                .columns_of(Field::Status)
                .any(|at| has_ended(heading(at), row.cell(at), self.today)) =>
            {
                Reason::Left
            }
            () if is_noted_as_gone(written) => Reason::Left,
            () if written.is_empty() => Reason::NoName,
            () if is_headings || (is_totals && self.get(row, Field::Id).is_empty()) => Reason::NotAChild,
            () if name.is_empty() || (is_odd && !is_headed_by_names) => Reason::NotAName,
            () if lacks(Field::FirstName) && has_no_other_name => Reason::HalfAName,
            () if lacks(Field::Id) && lacks(Field::Group) && is_odd => Reason::NotAChild,
            () if is_roleless_user
                && self.columns_of(Field::Group).next().is_some()
                && self.get(row, Field::Group).is_empty() =>
            {
                Reason::NoRole
            }
            () => {
                let is_unlike = is_odd
                    || lacks(Field::Id)
                    || (lacks(Field::LastName) && has_no_other_name)
                    || (is_roleless_user && self.get(row, Field::Group).is_empty());
                let others =
                    (0..row.cells.len()).filter(|at| self.columns.iter().all(|(_, used)| used != at));
                let is_a_hand = |at: &usize| heading(*at).to_lowercase().contains("hand");
                let doubt = others
                    .filter(|at| !is_a_hand(at))
                    .any(|at| speaks_of_leaving(row.cell(at)))
                    .then_some(Reason::MayHaveLeft);
                return Verdict::Child(doubt.or(is_unlike.then_some(Reason::UnlikeOtherRows)));
            }
        })
    }
}
