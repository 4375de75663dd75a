//! The moment before a sitting, while the child's history and the words' sounds and pictures are read.

use lessons::WordList;
use lessons::activities::spelling::{Lesson, Plan, Sitting};
use lessons::review::{Earned, Review};
use rand::RngExt;
use records::testing::Test;

use super::before_test::BeforeTest;
use super::past::{self, Past};
use super::practice::Practice;
use super::sitting_screen::SittingScreen;
use super::teach::Teach;
use super::{own_lists, settings, work};
use crate::prelude::*;

#[derive(Default)]
pub(super) struct Start {
    ready: Option<BoxedScreen>,
    has_no_words: bool,
    test: Option<(Test, WordList)>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    /// With the child's answers so far in the test, if there is one.
    HistoryRead(Result<(Box<Past>, Vec<Attempt>), Failure>),
    MediaRead,
}

impl Screen for Start {
    type Message = Message;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        if !self.has_no_words {
            return Scene::loading(t!("spelling"));
        }
        let body = column([empty_state(t!("spelling-no-words"))]).centre();
        ui.page(t!("spelling"), t!("spelling-no-words"), body).menu()
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        self.test = work::test(cx.world());
        let test = self.test.as_ref().map(|(test, _)| test.clone());
        let sum_up = past::summing_up(cx.world(), cx.world().player_id());
        let read = move |mut attempts: Vec<Attempt>| {
            let past = sum_up(&attempts);
            attempts.retain(|attempt| test.as_ref().is_some_and(|test| test.is_answered_by(attempt)));
            (past, attempts)
        };
        cx.read_attempts(cx.world().player_id(), read, Message::HistoryRead);
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::HistoryRead(history) => {
                // A child can still practise when their history cannot be read.
                let (past, answered) = history.unwrap_or_else(|cause| {
                    cx.warn(cause);
                    (past::summing_up(cx.world(), cx.world().player_id())(&[]), Vec::new())
                });
                let settings = work::practice_settings(cx.world());
                let with_media = |practice: Practice, records: &Records| {
                    (practice.media(records), SittingScreen::new(practice).boxed())
                };
                let ready = if let Some((test, list)) = self.test.take() {
                    let Some(practice) = prepare_test(&test, &list, &answered, past.review.earned, cx) else {
                        // The words that were left have been taken off the list.
                        cx.save([test.closed().saving(cx.world().player_id())]);
                        return self.shown(cx);
                    };
                    let (media, test) = with_media(practice, cx.records());
                    Some((media, BeforeTest { test: Some(test) }.boxed()))
                } else if settings::is_taught(&settings) {
                    Teach::prepare(*past, sitting_id(cx), cx.world().today(), &settings, cx.world()).map(
                        |teach| {
                            let media = teach.media(cx.records());
                            // Its plan is saved at once, so that leaving and coming back does not make another.
                            let screen =
                                SittingScreen { has_unsaved_moves: true, ..SittingScreen::new(teach) };
                            (media, screen.boxed())
                        },
                    )
                } else {
                    let practice = own_lists::current(cx.world())
                        .and_then(|list| prepare(&list, &past.review, &settings, cx));
                    practice.map(|practice| with_media(practice, cx.records()))
                };
                self.has_no_words = ready.is_none();
                let Some((media, screen)) = ready else { return cx.voice().remark(t!("spelling-no-words")) };
                self.ready = Some(screen);
                cx.load_media(media, Message::MediaRead);
            }
            Message::MediaRead => {
                if let Some(screen) = self.ready.take() {
                    cx.nav().replace(screen);
                }
            }
        }
    }
}

/// It seeds the choices, so it is drawn from the source that journeys can repeat.
fn sitting_id(cx: &Context<'_, Message>) -> Uuid {
    let drawn: u128 = cx.chance().random();
    uuid::Builder::from_random_bytes((drawn ^ cx.world().timestamp().as_nanosecond() as u128).to_le_bytes())
        .into_uuid()
}

fn prepare(
    list: &WordList,
    review: &Review,
    settings: &Settings,
    cx: &Context<'_, Message>,
) -> Option<Practice> {
    let world = cx.world();
    let options = settings::options_in(settings, &world.records);
    let earlier = review.lists().filter(|_| options.mode == Plan::Learn);
    let earlier: Vec<WordList> = earlier.filter_map(|id| own_lists::list(world, id)).collect();
    let setup = setup_of(&world.access);
    let lesson = Lesson {
        list,
        earlier: &earlier,
        options: &options,
        scanning: access::scans(&world.settings),
        access: Some((world.access.method.name(), &setup)),
        few_keys: settings::has_few_keys(&world.settings),
    };
    let begin = || Sitting::begin(lesson, review, world.today(), sitting_id(cx), world.now);
    let sitting = resume(lesson, None, world).or_else(begin)?;
    Some(Practice::new(sitting, list, None, review.earned.clone(), world))
}

fn resume(lesson: Lesson, test: Option<&Test>, world: &World) -> Option<Sitting> {
    let saved = kinds::spelling_sitting::at(world.player_id(), &lesson.list.id, test).get(&world.records)?;
    Sitting::resume(saved, lesson, world.now)
}

fn prepare_test(
    test: &Test,
    list: &WordList,
    answered: &[Attempt],
    earned: Earned,
    cx: &Context<'_, Message>,
) -> Option<Practice> {
    let options = settings::options_in(&work::test_settings(cx.world()), cx.records());
    let scanning = access::scans(&cx.world().settings);
    let lesson = Lesson { list, earlier: &[], options: &options, scanning, access: None, few_keys: false };
    let begin = || Sitting::begin_whole(lesson, answered, sitting_id(cx), cx.now());
    let sitting = resume(lesson, Some(test), cx.world()).or_else(begin)?;
    Some(Practice::new(sitting, list, Some(test.clone()), earned, cx.world()))
}
