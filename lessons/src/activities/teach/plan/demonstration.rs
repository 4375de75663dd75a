//! The wren does each task once, before a child is first asked it.

use crate::Variety;
use crate::activities::teach::step::{Ask, Step, Topic};
use crate::path::{self, Trail, sentence};
use crate::task::Task;

/// A run of one task gives up its first step for that. A lone step is done by the wren, and then by the child.
pub(crate) fn demonstrated(steps: Vec<Step>, trail: &Trail, variety: Variety) -> Vec<Step> {
    let (mut plan, mut shown) = (Vec::new(), Vec::new());
    for (at, step) in steps.iter().enumerate() {
        let is_first = is_new(step, trail) && !shown.contains(&tasks_of(step));
        shown.push(tasks_of(step));
        let has_more = steps.get(at + 1).is_some_and(|next| next.ask == step.ask && !next.may_scout);
        match step.ask {
            _ if step.is_worked => plan.extend(is_first.then(|| step.clone())),
            _ if !is_first => plan.push(step.clone()),
            Ask::Spell { .. } => {
                plan.extend(model(Topic::Spelling, variety).into_iter().chain([step.clone()]))
            }
            Ask::Sentence { .. } => {
                plan.extend(model(Topic::Sentence, variety).into_iter().chain([step.clone()]))
            }
            _ if has_more => plan.push(step.clone().worked()),
            _ => plan.extend([step.clone().worked(), step.clone()]),
        }
    }
    plan
}

pub(super) fn is_new(step: &Step, trail: &Trail) -> bool {
    !tasks_of(step).is_empty() && !tasks_of(step).iter().any(|task| trail.has_met(*task))
}

fn model(topic: Topic, variety: Variety) -> Option<Step> {
    Step::meeting(topic, &[sentence::model(variety).pop()?], path::units().first())
}

fn tasks_of(step: &Step) -> &'static [Task] {
    match step.ask {
        Ask::Meet(..) | Ask::Repair(_) => &[],
        Ask::Find => &[Task::FIND],
        Ask::Fill => &[Task::FILL],
        Ask::Sort(_) => &[Task::SORT],
        Ask::Change(_) => &[Task::CHANGE],
        Ask::Join => &[Task::JOIN],
        Ask::Count => &[Task::COUNT, Task::BEATS],
        Ask::Sum => &[Task::SUM],
        Ask::Meaning => &[Task::MEANING],
        Ask::Build => &[Task::BUILD],
        Ask::Spell { .. } => &[Task::SPELL],
        Ask::Sentence { .. } => &[Task::SENTENCE],
    }
}
