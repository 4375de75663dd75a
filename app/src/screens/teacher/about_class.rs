//! The two questions of setting up: which spelling is taught, and how old the class is.

use lessons::Variety;
use serde::{Deserialize, Serialize};

use crate::class::{layers, lists};
use crate::screens::prelude::*;

const KIND: &str = "class-option";
const AGE: &str = "age";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Age {
    Young,
    Middle,
    Older,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Answer {
    Spelling(Variety),
    Age(Age),
}

impl Age {
    const ALL: [Self; 3] = [Self::Young, Self::Middle, Self::Older];

    fn id(self) -> String {
        format!("class-age-{}", crate::report::wording::stored_name(self))
    }

    /// They become everyone's settings, where the teacher can see and change them.
    fn settings(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Young => &[("spelling.words", "5"), ("quiz.shown", "off")],
            Self::Middle => &[],
            Self::Older => &[("display.look", "smart"), ("quiz.bets", "on")],
        }
    }
}

/// A class that has begun work is not stopped to be asked.
pub(super) fn is_unanswered(class: &Class) -> bool {
    !(lists::has_variety(class) && class.document(KIND, AGE).is_some())
        && crate::class::assignments::all(class).is_empty()
}

pub(super) fn questions<M: Debug>(ui: &Ui<'_, M>, send: fn(Answer) -> M) -> Node {
    let variety = lists::has_variety(&ui.class).then(|| lists::variety(&ui.class));
    let varieties = [(t!("lists-british"), Variety::British), (t!("lists-american"), Variety::American)]
        .map(|(label, it)| (label, Some(it) == variety, send(Answer::Spelling(it))));
    let age = ui.class.get::<Age>(KIND, AGE);
    let ages = Age::ALL.map(|it| (t!(it.id()), Some(it) == age, send(Answer::Age(it))));
    let spelling = labelled(t!("about-class.spelling"), |name| ui.choices(name, varieties));
    let ages = labelled(t!("about-class.age"), |name| ui.choices(name, ages));
    card([row([spelling, ages]).wrap().align_start().gap(32.0)]).named(t!("about-class"))
}

pub(super) fn answer<M: Send + 'static>(answer: Answer, cx: &mut Context<'_, M>) {
    let age = match answer {
        Answer::Spelling(variety) => return cx.save([lists::setting_variety(variety)]),
        Answer::Age(age) => age,
    };
    let everyones = layers::shared_by(&cx.class, |who| *who == Who::Everyone).0;
    let earlier = cx.class.get::<Age>(KIND, AGE).map_or(&[][..], Age::settings).iter();
    let untouched = earlier.filter(|(key, value)| everyones.get(*key).is_some_and(|now| now == value));
    let removals = untouched.map(|(key, _)| layers::sharing(&Who::Everyone, key, None));
    let additions = age
        .settings()
        .iter()
        .map(|(key, value)| layers::sharing(&Who::Everyone, key, Some((*value).to_owned())));
    cx.save(removals.chain(additions).chain([Change::put(KIND, AGE, None, &age)]));
    cx.notify(t!(format!("{}.about", age.id())));
}

#[derive(Default)]
pub(super) struct AboutClass;

impl Screen for AboutClass {
    type Message = Answer;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Answer>) -> Scene {
        let ages =
            Age::ALL.map(|age| text(format!("{}: {}", t!(age.id()), t!(format!("{}.about", age.id())))));
        let body = column([
            questions(ui, |answer| answer),
            card([text(t!("about-class.help")).muted()]).extend(ages),
        ]);
        ui.page(t!("about-class"), t!("about-class.help"), body.gap(18.0))
    }

    fn update(&mut self, chosen: Answer, cx: &mut Context<'_, Answer>) {
        answer(chosen, cx);
    }
}
