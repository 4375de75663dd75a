//! Backups and checking; exporting and erasing one child.

mod doubles;
mod erase;
mod export;
mod overview;

use store::ClassFolder;
use ui::session::FileFilter;

use crate::prelude::*;

pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::Upkeep, "data", icons::LuDatabase, overview::Overview::fresh)
        .news(news)
        .open_to(Holder::Child)
        .teachers_own(),
    Door::new(Place::StudentMenu, "data-export", icons::LuFileOutput, export::open).teachers_own(),
    Door::new(Place::Class, "doubles", icons::LuMerge, doubles::of_class).teachers_own(),
    Door::new(Place::StudentMenu, "doubles.one", icons::LuMerge, doubles::of_child).teachers_own(),
    Door::new(Place::StudentMenu, "data-erase", icons::LuTrash2, erase::open).teachers_own(),
]);

fn news(world: &World) -> Option<String> {
    let is_failing =
        matches!(world.saving.shared, Some((_, Err(_)))) && ClassFolder::chosen(&world.records).is_some();
    let unsaved = world.saving.unsaved.as_ref().map(|_| t!("data-news-unsaved"));
    unsaved.or((is_failing || world.hitch().is_some()).then(|| t!("data-news-not-shared")))
}

fn backup_files() -> Vec<FileFilter> {
    vec![(t!("data-file-kind"), "wordwren")]
}
