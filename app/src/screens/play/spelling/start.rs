//! The moment before a sitting, while the child's history and the words' sounds and pictures are read.

use lessons::WordList;
use lessons::activities::spelling::{Lesson, Plan, Sitting};
use lessons::review::Review;
use rand::RngExt;

use super::practice::Practice;
use super::teach::Teach;
use super::{settings, shelf};
use crate::class::attempts::setup_of;
use crate::screens::prelude::*;

#[derive(Default)]
pub(super) struct Start {
    ready: Option<BoxedScreen>,
    has_no_words: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    HistoryRead(shelf::History),
    MediaRead,
}

impl Screen for Start {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Child;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        if !self.has_no_words {
            return Scene::loading(t!("spelling"));
        }
        let body = column([empty_state(t!("spelling-no-words"))]).centre();
        ui.page(t!("spelling"), t!("spelling-no-words"), body).menu()
    }

    fn shown(&mut self, cx: &mut Context<'_, Message>) {
        shelf::read_history(cx, cx.player_id(), Message::HistoryRead);
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::HistoryRead(history) => {
                // A child can still practise when their history cannot be read.
                let past = history.map_err(|cause| cx.warn(cause));
                let past = past.unwrap_or_else(|()| shelf::summing_up(cx, cx.player_id())(&[]));
                let ready = if settings::is_taught(&cx.settings) {
                    Teach::prepare(*past, sitting_id(cx), cx)
                        .map(|teach| (teach.media(&cx.class), teach.boxed()))
                } else {
                    let practice = shelf::current(cx).and_then(|list| prepare(&list, &past.review, cx));
                    practice.map(|practice| (practice.media(&cx.class), practice.boxed()))
                };
                let media;
                (media, self.ready) = ready.unzip();
                self.has_no_words = self.ready.is_none();
                match media {
                    Some(media) => cx.load_media(media, Message::MediaRead),
                    None => cx.say(t!("spelling-no-words")),
                }
            }
            Message::MediaRead => self.ready.take().into_iter().for_each(|screen| cx.replace(screen)),
        }
    }
}

/// It seeds the choices, so it is drawn from the source that journeys can repeat.
fn sitting_id(cx: &mut Context<'_, Message>) -> Uuid {
    let drawn: u128 = cx.chance().random();
    uuid::Builder::from_random_bytes((drawn ^ cx.timestamp().as_nanosecond() as u128).to_le_bytes())
        .into_uuid()
}

fn prepare(list: &WordList, review: &Review, cx: &mut Context<'_, Message>) -> Option<Practice> {
    let options = settings::options(&cx.settings);
    let earlier = review.lists().filter(|_| options.mode == Plan::Learn);
    let earlier: Vec<WordList> = earlier.filter_map(|id| shelf::list(cx, id)).collect();
    let lesson = Lesson { list, earlier: &earlier, options: &options, scanning: access::scans(&cx.settings) };
    let resumed = shelf::unfinished(cx, &list.id).and_then(|saved| Sitting::resume(saved, lesson, cx.now));
    let mut sitting =
        resumed.or_else(|| Sitting::begin(lesson, review, cx.today(), sitting_id(cx), cx.now))?;
    sitting.set_access(cx.access.method.name(), setup_of(&cx.access));
    if settings::has_few_keys(&cx.settings) {
        sitting.use_few_keys();
    }
    Some(Practice::new(sitting, list, review.passes(), cx))
}
