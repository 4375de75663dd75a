//! Has the natural voice make a child's next sitting while they are still on their way to it.

use super::past::{self, Past};
use super::teach::Teach;
use super::{own_lists, settings, work};
use crate::prelude::*;

/// `rehearse` is to be called with what `loaded` brings.
pub(crate) fn begin<M: Send + 'static>(cx: &mut Context<'_, M>, loaded: fn(Result<Box<Past>, Failure>) -> M) {
    let world = cx.world();
    let Some(child) = world.player.filter(|_| !world.hearing.muted && world.settings.get(&settings::SHOWN))
    else {
        return;
    };
    let test = work::test(world).map(|(_, list)| list);
    if test.is_none() && settings::is_taught(&work::practice_settings(world)) {
        return past::read(cx, child, loaded);
    }
    let list = test.or_else(|| own_lists::current(world));
    cx.voice().rehearse(list.iter().flat_map(|list| &list.words));
}

pub(crate) fn rehearse<M>(past: Result<Box<Past>, Failure>, cx: &Context<'_, M>) {
    let (world, settings) = (cx.world(), work::practice_settings(cx.world()));
    let Ok(past) = past else { return };
    let on = |day| Teach::prepare(*past.clone(), Uuid::nil(), day, &settings, world);
    let Some(today) = on(world.today()) else { return };
    // Another day may have another unit, and other words to review.
    let tomorrow = world.today().tomorrow().ok().and_then(on).map(|it| it.script(world));
    cx.voice().rehearse_sayings(
        today.script(world),
        [today.feedback(world), tomorrow.unwrap_or_default(), Teach::any_games_lines(world)].concat(),
    );
}
