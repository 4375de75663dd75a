//! How a roster's students join the class.

use std::collections::{BTreeSet, HashMap};

use import::{Pupil, recognise};
use jiff::civil::Date;
use records::students::{self, PICTURES};
use records::{Change, Records, Student, StudentField, Who, assignments, register};
use ui::wording::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    New,
    /// Already here, and the roster gives them a new group, class or id.
    Updated,
    Unchanged,
}

#[derive(Clone, Debug, Default)]
pub struct Enrolment {
    /// Each of the roster's students, as they will be.
    pub students: Vec<(Student, Standing)>,
    pub changes: Vec<Change>,
    /// That some children would leave the work that is set for their group or class.
    pub warning: Option<String>,
}

impl Standing {
    pub fn wording(self) -> String {
        match self {
            Self::New => t!("roster-new"),
            Self::Updated => t!("roster-updated"),
            Self::Unchanged => t!("roster-unchanged"),
        }
    }
}

impl Enrolment {
    /// A child who is already here keeps their name, which the teacher may have shortened for them.
    pub fn new(records: &Records, pupils: &[Pupil], keeps_groups: bool, today: Date) -> Self {
        let as_pupil = |student: &Student| Pupil {
            name: student.name.clone(),
            group: student.group.clone(),
            roster_id: student.roster_id.clone(),
            class: String::new(),
        };
        let known: Vec<_> = records.students().iter().map(as_pupil).collect();
        let mut groups: HashMap<_, _> =
            students::groups(records).into_iter().map(|group| (group.to_lowercase(), group)).collect();
        let mut pictures = Pictures::of(records);
        let mut enrolment = Self::default();
        for (pupil, found) in pupils.iter().zip(recognise(pupils, &known)) {
            let group = (*groups.entry(pupil.group.to_lowercase()).or_insert(&pupil.group)).to_owned();
            let roster_id = pupil.roster_id.clone();
            match found {
                Some(index) => {
                    let group = if keeps_groups { String::new() } else { group };
                    enrolment.update(records.students()[index].clone(), group, roster_id);
                }
                None => {
                    let picture = pictures.give(&pupil.name);
                    let student = Student { group, roster_id, ..Student::new(&pupil.name, picture) };
                    enrolment.changes.push(Change::AddStudent(student.clone()));
                    enrolment.students.push((student, Standing::New));
                }
            }
        }
        enrolment.join_classes(records, pupils, keeps_groups);
        enrolment.warning = enrolment.stranding(records, today);
        enrolment.changes = records::joining::dated(records, enrolment.changes, today);
        enrolment
    }

    fn join_classes(&mut self, records: &Records, pupils: &[Pupil], only_new: bool) {
        let mut known: HashMap<_, _> =
            register::classes(records).into_iter().map(|it| (it.to_lowercase(), it)).collect();
        let rows = pupils.iter().map(|pupil| pupil.class.as_str());
        for ((student, standing), name) in
            self.students.iter_mut().zip(rows).filter(|(_, name)| !name.is_empty())
        {
            let name = *known.entry(name.to_lowercase()).or_insert(name);
            if name != register::class_of(records, student.id) && !(only_new && *standing != Standing::New) {
                self.changes.extend(register::joining(student.id, &Who::Class(name.to_owned())));
                *standing = if *standing == Standing::New { Standing::New } else { Standing::Updated };
            }
        }
    }

    fn stranding(&self, before: &Records, today: Date) -> Option<String> {
        let after =
            before.after(self.changes.iter().filter(|change| !matches!(change, Change::AddStudent(_))));
        let live = assignments::all(before).into_iter().filter(|assignment| !assignment.has_ended(today));
        let with_work = BTreeSet::from_iter(live.map(|assignment| assignment.who));
        let (mut children, mut sets) = (BTreeSet::new(), BTreeSet::new());
        for (now, _) in self.students.iter().filter(|(_, standing)| *standing == Standing::Updated) {
            let was_in = |who: &&Who| before.student(now.id).is_some_and(|was| who.includes(before, was));
            for who in with_work.iter().filter(was_in).filter(|who| !who.includes(&after, now)) {
                children.insert(now.id);
                sets.insert(who.name(before));
            }
        }
        let sets = Vec::from_iter(sets).join(", ");
        (!children.is_empty()).then(|| t!("roster-strands", count = children.len(), sets = sets))
    }

    fn update(&mut self, mut student: Student, group: String, roster_id: String) {
        let mut standing = Standing::Unchanged;
        let is_same_id = student.roster_id.trim_start_matches('0') == roster_id.trim_start_matches('0');
        let is_known = is_same_id && student.roster_id.len() >= roster_id.len();
        let roster_id = if is_known { String::new() } else { roster_id };
        let fields = [
            (StudentField::Group, &mut student.group, group),
            (StudentField::RosterId, &mut student.roster_id, roster_id),
        ];
        for (field, old, value) in
            fields.into_iter().filter(|(_, old, value)| !value.is_empty() && *old != value)
        {
            old.clone_from(&value);
            self.changes.push(Change::SetStudent { student: student.id, field, value });
            standing = Standing::Updated;
        }
        self.students.push((student, standing));
    }

    pub fn summary(&self) -> String {
        let count = |wanted| self.students.iter().filter(|(_, standing)| *standing == wanted).count();
        t!(
            "roster-summary",
            new = count(Standing::New),
            updated = count(Standing::Updated),
            unchanged = count(Standing::Unchanged)
        )
    }
}

/// Chooses as [`students::free_picture`] does, but from running counts, so that a whole school takes no time.
#[derive(Default)]
struct Pictures {
    uses: HashMap<String, usize>,
    by_name: HashMap<String, Vec<String>>,
}

impl Pictures {
    fn of(records: &Records) -> Self {
        let mut pictures = Self::default();
        records.students().iter().for_each(|student| pictures.count(&student.name, &student.picture));
        pictures
    }

    fn count(&mut self, name: &str, picture: &str) {
        *self.uses.entry(picture.to_owned()).or_default() += 1;
        self.by_name.entry(name.to_lowercase()).or_default().push(picture.to_owned());
    }

    fn give(&mut self, name: &str) -> &'static str {
        let namesakes = self.by_name.get(&name.to_lowercase());
        let is_a_namesakes =
            |picture: &str| namesakes.is_some_and(|taken| taken.iter().any(|taken| taken == picture));
        let pictures = PICTURES.iter().map(|(picture, _)| *picture);
        let picture = pictures
            .min_by_key(|picture| (is_a_namesakes(picture), self.uses.get(*picture)))
            .unwrap_or_default();
        self.count(name, picture);
        picture
    }
}
