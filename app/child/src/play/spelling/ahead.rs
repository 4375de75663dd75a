//! Has the natural voice make a child's next sitting while they are still on their way to it.

use super::past::{self, Past};
use super::teach::{Teach, speech};
use super::{own_lists, settings, work};
use crate::prelude::*;

/// `rehearse` is to be called with what `loaded` brings.
pub(crate) fn begin<M: Send + 'static>(cx: &mut Context<'_, M>, loaded: fn(Result<Box<Past>, Failure>) -> M) {
    let world = cx.world();
    if let Some(child) = world.player.filter(|_| !world.hearing.muted && world.settings.get(&settings::SHOWN))
    {
        past::read(cx, child, loaded);
    }
}

pub(crate) fn rehearse<M>(past: Result<Box<Past>, Failure>, cx: &Context<'_, M>) {
    let (world, settings) = (cx.world(), work::practice_settings(cx.world()));
    let test = work::test(world).map(|(_, list)| list);
    let Some(past) = past.ok().filter(|_| test.is_none() && settings::is_taught(&settings)) else {
        let list = test.or_else(|| own_lists::current(world));
        return cx.voice().rehearse(list.iter().flat_map(|list| &list.words));
    };
    // Another day may have another unit, and other words to review.
    let on =
        |day| Teach::prepare(*past.clone(), Uuid::nil(), day, &settings, world).map(|it| it.script(world));
    let tomorrow = world.today().tomorrow().ok().and_then(on).unwrap_or_default();
    cx.voice().rehearse_sayings(on(world.today()).unwrap_or_default(), speech::feedback().chain(tomorrow));
}
