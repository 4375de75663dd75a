//! Names whatever is lit, focused or pointed at, and makes the scan wait to be heard.

use std::time::Duration;

use devices::{Highlight, Method, TargetId};

use crate::audio::{AudioRequest, Chime, Priority, Utterance};
use crate::scene::{Id, Node, Role};
use crate::session::{Audience, Call, Effect, Session, World, targets};
use crate::settings::speech;

/// How long a pointer rests on a control before it is named. One that is only passing says nothing.
const HOVER_TIME: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Subject {
    Lit(Highlight),
    /// The scan has stopped until the next press.
    Waiting,
}

impl Session {
    pub(in crate::session) fn voice_deadline(&self) -> Option<Duration> {
        self.world.hearing.hovered?.1
    }

    /// The keyboard has moved the focus.
    pub(in crate::session) fn focus_moved(&mut self) {
        if self.controller.highlight().is_none()
            && let Some(focus) = self.focus()
        {
            self.cue_control(focus);
        }
    }

    pub(super) fn cue_what_is_lit(&mut self) {
        let waiting = self.controller.is_waiting().then_some(Subject::Waiting);
        let subject = self.controller.highlight().map(Subject::Lit).or(waiting);
        let is_scanning = self.world.access.method == Method::Scan;
        let has_run_out = waiting.is_some() && matches!(self.world.hearing.cued, Some(Subject::Lit(_)));
        self.world.hearing.has_run_out |= has_run_out;
        let may_be_listener = self.world.settings.0.contains_key(speech::MAY_BE_LISTENER);
        self.world.hearing.is_guiding = may_be_listener && (self.world.hearing.is_guiding || has_run_out);
        let has_moved = std::mem::replace(&mut self.world.hearing.cued, subject) != subject;
        // Whatever else is said, a child scanning by ear must then hear where the scan stands.
        let was_interrupted = std::mem::take(&mut self.world.hearing.has_spoken);
        let Some(subject) = subject else { return };
        let by_ear = self.world.goes_by_ear();
        if has_moved || (was_interrupted && by_ear && is_scanning) {
            self.cue(subject);
        }
        let wants_tick =
            self.world.settings.get(&speech::TICK) || (by_ear && self.world.hearing.speech_failed);
        if has_moved && is_scanning && wants_tick && !self.world.hearing.tune_playing {
            self.sound(Chime::ScanTick);
        }
    }

    pub(in crate::session) fn ask_again_if_woken(&mut self) {
        if !self.controller.is_waiting() && std::mem::take(&mut self.world.hearing.has_run_out) {
            self.call(Call::ScanWoken);
        }
    }

    pub(super) fn cue_what_is_hovered(&mut self) {
        let under_pointer = self.controller.hover().map(|target| Id(target.0));
        let under_pointer = under_pointer.filter(|_| self.audience() == Audience::Child);
        // A dwell must not choose a control before it has been named.
        let wait = if self.world.access.method == Method::Dwell { HOVER_TIME / 4 } else { HOVER_TIME };
        let (now, hovered) = (self.world.now, &mut self.world.hearing.hovered);
        match hovered {
            Some((id, due)) if Some(*id) == under_pointer => {
                if due.take_if(|due| *due <= now).is_some() {
                    let id = *id;
                    self.cue_control(id);
                }
            }
            _ => *hovered = under_pointer.map(|id| (id, Some(now + wait))),
        }
    }

    /// By ear, each step's time starts once its cue has been heard, so long names and slow voices cost nothing.
    pub(super) fn hold_scan_for_speech(&mut self) {
        let world = &self.world;
        // Nor can a child follow both the scan and a lesson, or a word being sounded out.
        let waits_for_all =
            world.goes_by_ear() || (world.hearing.lit.is_some() && !world.settings.get(&speech::BY_SIGHT));
        let is_held = world.hearing.busy_with.is_some_and(|priority| {
            waits_for_all || (priority == Priority::Prompt && world.settings.get(&speech::SCAN_WAITS))
        });
        self.controller.hold(is_held, world.instant());
    }

    fn cue_control(&mut self, id: Id) {
        self.cue(Subject::Lit(Highlight::Target(TargetId(id.0))));
    }

    fn cue(&mut self, subject: Subject) {
        if self.audience() != Audience::Child || self.world.hearing.screen_reader {
            return;
        }
        if let Some(words) = self.words_for(subject) {
            let voice = self.world.cue_voice();
            let part = self.world.cue_part(words, &voice);
            self.speak(Utterance::of(Priority::Cue, vec![part]).in_voice(voice));
        }
    }

    /// Cues for headphones are clips of the natural voice, which take a moment each to make.
    pub(super) fn rehearse_cues(&mut self) {
        let voice = self.world.cue_voice();
        let name = |item: &crate::render::Item| match item.node.is_target() {
            true => Some(control_name(&self.world, &item.node)),
            false => item.node.scan_group.clone(),
        };
        let names = self.shown.frame.items.iter().filter(|_| voice.output.is_some()).filter_map(name);
        let clips = Vec::from_iter(names.flat_map(|name| self.world.cue_part(name, &voice).into_clips()));
        if !clips.is_empty() {
            self.effects.push(Effect::Audio(AudioRequest::RehearseToo(clips, voice)));
        }
    }

    /// By ear, everything is named. A child who can see the letters hears only the buttons, if they hear menus.
    fn words_for(&self, subject: Subject) -> Option<String> {
        let (world, by_ear) = (&self.world, self.world.goes_by_ear());
        // A child who cannot read the sign would be stranded.
        let is_stranded = world.hearing.has_run_out && world.player.is_some();
        let Subject::Lit(highlight) = subject else {
            return (by_ear || is_stranded).then(|| t!("press-to-start"));
        };
        let node = &self.shown.frame.item(targets::id_of(highlight))?.node;
        match highlight {
            Highlight::Target(_) if by_ear => Some(control_name(world, node)),
            Highlight::Target(_) => (world.settings.get(&speech::MENUS) && node.role != Role::Key)
                .then(|| control_name(world, node)),
            Highlight::Group(_) => {
                let frame = &self.shown.frame;
                let has_keys = frame.items[frame.subtree(frame.find(targets::id_of(highlight))?)]
                    .iter()
                    .any(|item| item.node.role == Role::Key);
                node.scan_group
                    .clone()
                    .filter(|_| by_ear || (world.settings.get(&speech::MENUS) && !has_keys))
            }
            Highlight::BackOut(_) => by_ear.then(|| t!("back-out")),
        }
    }
}

fn control_name(world: &World, node: &Node) -> String {
    let name = match &node.spoken {
        Some(spoken) => spoken.clone(),
        None if node.role == Role::Key => world.letter_name(&node.name),
        None => node.name.clone(),
    };
    match (node.role, node.checked) {
        (Role::Toggle, Some(on)) => format!("{name}, {}", t!(if on { "on" } else { "off" })),
        (_, Some(true)) => t!("cue-chosen", name = name),
        _ => name,
    }
}
