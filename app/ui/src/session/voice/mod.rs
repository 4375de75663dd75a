//! What the app says and plays, and when.
//!
//! Screens speak through `speaking`, in the voices that `parts` picks. The session names what is lit in `cues`, and copes with silence in `silence`.

mod cues;
mod parts;
mod silence;
mod speaking;
mod studio;

use std::time::Duration;

use devices::{Event, Input, Method};
use records::kinds;
use records::options::ChosenVoices;
use uuid::Uuid;

use self::cues::Subject;
pub use self::parts::Saying;
pub use self::speaking::Between;
use super::reader::Bulletin;
use super::{Audience, Call, Effect, Session, World, is_press};
use crate::audio::{AudioRequest, Chime, InstalledVoice, Part, Priority, SoundOutput, Utterance, Voice};
use crate::scene::Id;
use crate::settings::{access, speech};

/// A share of a stick's full travel.
const DELIBERATE_PUSH: f32 = 0.5;

#[derive(Default)]
pub struct Hearing {
    /// `--no-sound`, or Alt+S.
    pub muted: bool,
    pub speech_failed: bool,
    pub(super) awaits_touch: bool,
    pub has_natural_voice: bool,
    /// The natural voices, by name, that cannot be used, and why.
    pub damaged_voices: Vec<(String, String)>,
    /// What goes with the part of a lesson, or of a word being sounded out, that is being heard.
    pub lit: Option<usize>,
    /// A screen reader is reading the labels, so the app does not.
    pub screen_reader: bool,
    pub(super) bulletin: Option<Bulletin>,
    /// A title for the screen reader to announce, and when it was asked for.
    pub(super) title_to_read: Option<(Duration, String)>,
    /// None until they have been listed.
    pub voices: Option<Vec<InstalledVoice>>,
    /// The loudspeakers and headphones, listed along with the voices.
    pub outputs: Vec<SoundOutput>,
    tune_playing: bool,
    /// The highest priority still being said.
    busy_with: Option<Priority>,
    /// The child has just asked to hear something again, so it is said whatever their settings.
    is_asked_for: bool,
    /// Something has been said since the last cue, and may have cut it short.
    has_spoken: bool,
    /// This screen's prompt, in case speech fails before it is heard.
    prompt: Option<Utterance>,
    /// A notice that is waiting for a cue to end.
    after_cue: Option<String>,
    /// What the last cue was about.
    cued: Option<Subject>,
    /// The control under the pointer, and when to name it if it has not been named.
    hovered: Option<(Id, Option<Duration>)>,
    /// The scan has run out with no press, and whoever is at it may be a child who cannot see it.
    is_guiding: bool,
    /// The scan has stopped for want of a press.
    has_run_out: bool,
    has_told_of_failure: bool,
    /// Who was last offered sound during this silence; an inner None is sign-in.
    offered_to: Option<Option<Uuid>>,
}

impl Hearing {
    /// Whether anything but the name of a control is still being said.
    pub fn is_speaking(&self) -> bool {
        self.busy_with.is_some_and(|priority| priority > Priority::Cue)
    }

    /// Whether the system’s voice can be heard.
    pub fn can_speak(&self) -> bool {
        !self.muted && !self.speech_failed
    }
}

impl World {
    pub fn voices_of(&self, student: Option<Uuid>) -> ChosenVoices {
        student.and_then(|student| kinds::voices::at(student).get(&self.records)).unwrap_or_default()
    }

    fn lesson_voice(&self) -> Voice {
        Voice::for_lesson(&self.voices_of(self.lender()), &self.settings, &self.records)
    }

    fn utterance(&self, priority: Priority, parts: Vec<Part>) -> Utterance {
        Utterance::of(priority, parts).in_voice(self.lesson_voice())
    }

    fn cue_voice(&self) -> Voice {
        Voice::for_cues(&self.voices_of(self.lender()), &self.settings, &self.records)
    }

    pub fn goes_by_ear(&self) -> bool {
        self.settings.get(&speech::BY_EAR) || self.hearing.is_guiding || access::has_partner(&self.settings)
    }
}

impl Session {
    /// Everything that is said goes through here.
    pub(super) fn speak(&mut self, utterance: Utterance) {
        let hearing = &mut self.world.hearing;
        if hearing.muted {
            return;
        }
        // The speaker will say so too, but the scan must stop before its answer comes.
        if !hearing.speech_failed {
            hearing.busy_with = hearing.busy_with.max(Some(utterance.priority));
        }
        hearing.has_spoken = utterance.priority != Priority::Cue;
        if utterance.priority == Priority::Prompt {
            hearing.prompt = Some(utterance.clone());
        }
        self.effects.push(Effect::Audio(AudioRequest::Say(utterance)));
    }

    pub(super) fn sound(&mut self, chime: Chime) {
        if !self.world.hearing.muted {
            self.world.hearing.tune_playing = chime.is_tune();
            self.effects.push(Effect::Audio(AudioRequest::Chime(chime, self.world.lesson_voice().volume)));
        }
    }

    pub(super) fn say_again(&mut self) {
        self.world.hearing.is_asked_for = true;
        if !self.call(Call::SayAgain) {
            self.say_title();
        }
    }

    fn say_title(&mut self) {
        let (title, hearing) = (self.shown.title.clone(), &mut self.world.hearing);
        if hearing.screen_reader {
            hearing.title_to_read = Some((self.world.now, title.clone()));
        }
        self.announce(&title);
    }

    /// Says a notice or a title to a child, unless their screen reader does.
    pub(super) fn announce(&mut self, words: &str) {
        if let Some(bulletin) = &mut self.world.hearing.bulletin {
            bulletin.post(words);
        } else if self.audience() == Audience::Child && !self.world.hearing.screen_reader {
            self.speak(self.world.utterance(Priority::Feedback, vec![Part::Text(words.to_owned())]));
        }
    }

    pub(super) fn announce_after_cue(&mut self, words: String) {
        if self.world.hearing.busy_with == Some(Priority::Cue) {
            self.world.hearing.after_cue = Some(words);
        } else {
            self.announce(&words);
        }
    }

    /// The screen is changing, so what it was saying no longer matters.
    pub(super) fn hush(&mut self) {
        let hearing = &mut self.world.hearing;
        hearing.busy_with = None;
        hearing.prompt = None;
        hearing.has_spoken = false;
        hearing.lit = None;
        hearing.after_cue = None;
        self.effects.push(Effect::Audio(AudioRequest::Stop));
    }

    /// A new screen, or a new step of one, has been laid out.
    pub(super) fn view_changed(&mut self, is_new_screen: bool) {
        if is_new_screen && self.world.hearing.screen_reader {
            self.world.hearing.title_to_read = None;
            // A reader names the screen by itself only when no control takes the focus.
            if self.focus().is_some() {
                self.say_title();
            }
        }
        let world = &mut self.world;
        world.hearing.cued = None;
        world.hearing.has_run_out = false;
        // The pointer has not moved to what is now under it.
        world.hearing.hovered = self.controller.hover().map(|target| (Id(target.0), None));
        if !is_new_screen || world.hearing.muted {
            return;
        }
        self.rehearse_cues();
        let world = &mut self.world;
        if world.voices_of(world.lender()).cues.is_some() {
            self.effects.push(Effect::Audio(AudioRequest::Prepare(world.cue_voice())));
        }
        let wants_title = world.settings.get(&speech::MENUS) || world.goes_by_ear();
        if wants_title && !world.hearing.has_spoken && !world.hearing.screen_reader {
            self.say_title();
        }
    }

    /// A control is about to be pressed.
    pub(super) fn note_selection(&mut self, target: Id) {
        self.stop_tune();
        let hearing = &mut self.world.hearing;
        hearing.is_asked_for = self.shown.frame.item(target).is_some_and(|item| item.node.says_again);
        hearing.hovered = hearing.hovered.map(|(id, _)| (id, None));
        hearing.is_guiding = false;
        // The scan starts again, perhaps on the very same control.
        if self.world.access.method == Method::Scan {
            hearing.cued = None;
        }
    }

    /// Brings what is heard into step with what is shown.
    pub(super) fn tend_voice(&mut self) {
        self.world.hearing.is_asked_for = false;
        self.offer_sound();
        self.cue_what_is_lit();
        self.cue_what_is_hovered();
        self.hold_scan_for_speech();
        self.post_bulletin();
    }

    pub(super) fn yield_to_reader(&mut self, is_speaking: bool) {
        self.world.hearing.screen_reader = is_speaking;
        self.world.hearing.cued = None;
        if is_speaking && self.world.hearing.busy_with.is_some_and(|priority| priority < Priority::Prompt) {
            self.hush();
        }
    }

    pub(super) fn note_for_voice(&mut self, input: &Input) {
        if is_press(input) {
            self.world.hearing.title_to_read = None;
            self.retry_speech();
        }
        // The pen or key that began a tune is still down, and goes on reporting so.
        let is_new = match &input.event {
            Event::Key(key) => key.down && !key.repeat,
            Event::Button { down, .. } => *down,
            Event::Stick { x, y } => x.hypot(*y) > DELIBERATE_PUSH,
            _ => false,
        };
        if is_new {
            self.stop_tune();
        }
    }

    pub(super) fn stop_tune(&mut self) {
        if std::mem::take(&mut self.world.hearing.tune_playing) {
            self.effects.push(Effect::Audio(AudioRequest::StopChime));
        }
    }
}
