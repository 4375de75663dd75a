//! Backups and checking; exporting and erasing one child.

mod doubles;
mod erase;
mod export;
mod overview;

use store::ClassFolder;
use ui::session::FileFilter;

use crate::prelude::*;

pub static FEATURE: Feature = Feature::of_doors(&[
    Door::new(Place::TeacherHome, "data", icons::LuDatabase, overview::Overview::fresh)
        .picture("🗄️")
        .news(news)
        .open_to(Holder::Child)
        .teachers_own(),
    Door::new(Place::Student, "data-export", icons::LuFileOutput, export::open).teachers_own(),
    Door::new(Place::Class, "doubles", icons::LuMerge, doubles::of_class).teachers_own(),
    Door::new(Place::Student, "doubles.one", icons::LuMerge, doubles::of_child).teachers_own(),
    Door::new(Place::Student, "data-erase", icons::LuTrash2, erase::open).teachers_own(),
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
