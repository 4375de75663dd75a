//! The two questions of setting up: which spelling is taught, and how old the class is.

use lessons::Variety;
use lessons::path::Age;
use records::layers;

use crate::prelude::*;

#[derive(Clone, Copy, Debug)]
pub(super) enum Answer {
    Spelling(Variety),
    Age(Age),
}

const AGES: [Age; 3] = [Age::Young, Age::Middle, Age::Older];

fn id_of(age: Age) -> String {
    format!("class-age-{}", crate::report::wording::stored_name(age))
}

/// They become everyone's settings, where the teacher can see and change them.
fn settings_for(age: Age) -> &'static [(&'static str, &'static str)] {
    match age {
        Age::Young => &[("spelling.age", "young"), ("spelling.words", "5"), ("quiz.shown", "off")],
        Age::Middle => &[("spelling.age", "middle")],
        Age::Older => &[("spelling.age", "older"), ("display.look", "smart"), ("quiz.bets", "on")],
    }
}

/// A class that has begun work is not stopped to be asked.
pub(super) fn is_unanswered(records: &Records) -> bool {
    !(kinds::variety::at().is_filled(records) && kinds::age::at().is_filled(records))
        && assignments::all(records).is_empty()
}

pub(super) fn questions<M: Debug>(ui: &Ui<'_, M>, send: fn(Answer) -> M) -> Node {
    let variety = kinds::variety::at().is_filled(&ui.records).then(|| lists::variety(&ui.records));
    let varieties = [(t!("lists-british"), Variety::British), (t!("lists-american"), Variety::American)]
        .map(|(label, it)| (label, Some(it) == variety, send(Answer::Spelling(it))));
    let age = kinds::age::at().get(&ui.records);
    let ages = AGES.map(|it| (t!(id_of(it)), Some(it) == age, send(Answer::Age(it))));
    let spelling = labelled(t!("about-class.spelling"), |name| ui.choices(name, varieties));
    let ages = labelled(t!("about-class.age"), |name| ui.choices(name, ages));
    section(t!("about-class"), [row([spelling, ages]).wrap().align_start().gap(32.0)])
        .extend(age.map(|age| small(t!(format!("{}.about", id_of(age))))))
}

pub(super) fn answer<M: Send + 'static>(answer: Answer, cx: &mut Context<'_, M>) {
    let age = match answer {
        Answer::Spelling(variety) => return cx.save([kinds::variety::at().put(&variety)]),
        Answer::Age(age) => age,
    };
    let everyones = layers::shared_by(cx.records(), |who| *who == Who::Everyone);
    let earlier = kinds::age::at().get(cx.records()).map_or(&[][..], settings_for).iter();
    let untouched = earlier.filter(|(key, value)| everyones.get(*key).is_some_and(|now| now == value));
    let removals = untouched.map(|(key, _)| layers::sharing(&Who::Everyone, key, None));
    let wanted = settings_for(age).iter();
    let additions = wanted.map(|&(key, value)| layers::sharing(&Who::Everyone, key, Some(value.into())));
    cx.save(removals.chain(additions).chain([kinds::age::at().put(&age)]));
}
