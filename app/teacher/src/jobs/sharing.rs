//! What the screens and the commands both say about sharing.

use itertools::Itertools;
use records::sharing::{Counts, News};
use records::{Exchanged, Hitch, Records};
use store::{IfDamaged, Store};
use ui::Failure;

/// A Fluent id. Its `.command` says what to type.
pub fn hitch_id(hitch: Hitch) -> &'static str {
    match hitch {
        Hitch::NeedsCode => "hitch-needs-code",
        Hitch::Renewed => "hitch-renewed",
        Hitch::NeedsUpgrade => "hitch-needs-upgrade",
        Hitch::AnotherClass => "hitch-another-class",
    }
}

pub fn files_passed_over(exchanged: &Exchanged) -> impl Iterator<Item = String> + use<> {
    let counts = [
        ("data-files-readable", exchanged.readable),
        ("data-files-incomplete", exchanged.incomplete),
        ("data-files-newer", exchanged.newer),
    ];
    counts.into_iter().filter(|(_, count)| *count > 0).map(|(id, count)| t!(id, count = count))
}

/// An erased child is named only if the `records` are from before that.
pub fn told(news: &News, records: &Records) -> String {
    let name = |id| records.student(id).map(|child| child.name.clone());
    match news {
        News::Erased { child, group, .. } => match name(*child) {
            Some(name) => t!("news-erased.named", name = name),
            None if group.is_empty() => t!("news-erased"),
            None => t!("news-erased.in-group", group = group),
        },
        News::Merged { kept, .. } => {
            name(*kept).map_or(t!("news-merged.gone"), |name| t!("news-merged", name = name))
        }
        News::Offer {
            from_card_of,
            counts: Counts { children, lists, attempts, settings, others },
            about,
            ..
        } => {
            let from = from_card_of.map(|child| name(child).unwrap_or_else(|| t!("news-offer.a-child")));
            let from = from.map_or(t!("news-offer.classroom"), |name| t!("news-offer.card", name = name));
            let counts = [
                ("children", children),
                ("lists", lists),
                ("attempts", attempts),
                ("settings", settings),
                ("others", others),
            ];
            let held = counts.into_iter().filter(|(_, count)| **count > 0);
            let what = held.map(|(id, count)| t!(format!("news-offer.{id}"), count = *count)).join(", ");
            let names = about.iter().filter_map(|child| name(*child)).sorted().join(", ");
            let whose = (!names.is_empty()).then(|| t!("news-offer.about", names = names));
            [t!("news-offer", from = from, what = what)]
                .into_iter()
                .chain(whose)
                .chain([t!("news-offer.advice")])
                .join(" ")
        }
    }
}

/// Adds the work that was offered, and says how it went.
pub fn accept(store: &mut Store, offer: &News) -> Result<String, Failure> {
    let Some(file) = offer.offered() else { return Ok(String::new()) };
    store.restore(store.offered_file(file), IfDamaged::Salvage)?;
    store.dismiss(offer)?;
    Ok(t!("news-offer.added"))
}
