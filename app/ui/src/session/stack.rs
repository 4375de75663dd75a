//! The stack of screens: calling them, moving between them, and whose settings are in force.

use std::collections::HashMap;
use std::time::Duration;

use devices::AccessSettings;
use uuid::Uuid;

use super::context::Asked;
use super::nav::Move;
use super::{Answer, Aside, Audience, BoxedScreen, Call, Effect, Place, Session};
use crate::audio::AudioRequest;
use crate::scene::{Command, Display, Id};

use crate::{settings, strings};

pub(super) struct Entry {
    pub screen: BoxedScreen,
    pub serial: u64,
    player: Option<Uuid>,
    pub focus: Option<Id>,
    /// The focus has a ring, because the keyboard put it there.
    pub focus_shown: bool,
    pub wanted_focus: Option<Id>,
    pub scroll_offsets: HashMap<Id, f32>,
    is_shown: bool,
}

impl Session {
    pub fn audience(&self) -> Audience {
        self.stack.last().map_or(Audience::Teacher, |entry| entry.screen.audience())
    }

    pub fn screen_name(&self) -> &'static str {
        self.stack.last().map_or("", |entry| entry.screen.type_name())
    }

    /// The keyboard's focus, if it has a ring.
    pub(super) fn shown_focus(&self) -> Option<Id> {
        self.stack.last().filter(|entry| entry.focus_shown)?.focus
    }

    /// Calls the screen on top, and says whether it used the call.
    pub(super) fn call(&mut self, call: Call<'_>) -> bool {
        self.call_at(self.stack.len().saturating_sub(1), call)
    }

    pub(super) fn deliver(&mut self, answer: Answer) {
        if let Some(index) = self.place_of(answer.screen) {
            self.call_at(index, Call::Message(answer.message));
        }
    }

    /// Another computer can erase the child who is signed in here, or make them a leaver.
    pub(super) fn sign_out_if_gone(&mut self) {
        if self.world.player.is_some_and(|player| self.world.records.student(player).is_none()) {
            self.go(1, None);
        }
    }

    /// When a covered screen wants to be on top again, and its place.
    pub(super) fn wanted_back(&self) -> Option<(Duration, usize)> {
        let covered = self.stack.split_last()?.1.iter().enumerate();
        covered.filter_map(|(index, entry)| Some((entry.screen.wanted_back_at(&self.world)?, index))).min()
    }

    pub(super) fn command(&mut self, command: Command) {
        let audience = self.audience();
        let aside = match command {
            Command::Back if self.world.open_menu.is_some() => return self.close_menu(),
            Command::Open(menu) => return self.open_menu(menu),
            Command::Go(section) => return self.go_to_section(section),
            Command::Lock => return self.go(1, None),
            Command::Back => {
                self.call(Call::Back);
                return;
            }
            Command::ToggleSound => return self.toggle_sound(),
            Command::ToggleLooking => {
                self.world.is_looking = !self.world.is_looking;
                self.stale = true;
                let id = if self.world.is_looking { "just-look.on" } else { "just-look.off" };
                return self.announce(&t!(id));
            }
            Command::Quit if self.warns_of_unsaved_work() => return,
            Command::Quit => {
                self.close_down_to(0);
                return self.effects.push(Effect::Quit);
            }
            Command::Help => {
                Aside::Help { audience, title: self.shown.title.clone(), help: self.shown.help.clone() }
            }
            Command::SettingsInForce if audience == Audience::Teacher => {
                return self.notify(t!("no-settings-in-force"), false);
            }
            Command::SettingsInForce => Aside::SettingsInForce,
        };
        self.open_aside(aside);
    }

    pub(super) fn open_aside(&mut self, aside: Aside) {
        let may_stack = matches!(aside, Aside::PathPrompt(_));
        let aside = (self.world.features.open_aside)(aside, &self.world);
        if may_stack || aside.type_name() != self.screen_name() {
            self.go(self.stack.len(), Some((aside, self.world.player)));
        }
    }

    pub(super) fn push(&mut self, screen: BoxedScreen, player: Option<Uuid>) {
        self.screens_opened += 1;
        self.stack.push(Entry {
            player: player.filter(|_| screen.audience() == Audience::Child),
            screen,
            serial: self.screens_opened,
            focus: None,
            focus_shown: false,
            wanted_focus: None,
            scroll_offsets: HashMap::new(),
            is_shown: false,
        });
        self.apply_settings();
    }

    /// Puts in force the settings of whoever the screen on top is for.
    pub(super) fn apply_settings(&mut self) {
        self.world.player = self.stack.last().and_then(|entry| entry.player);
        let (player, audience) = (self.world.player, self.audience());
        let childs = |entry: &&Entry| entry.screen.audience() == Audience::Child && entry.player == player;
        let mut open_for_child = self.stack.iter().rev().take_while(childs);
        let lent = open_for_child.find_map(|entry| entry.screen.settings(&self.world));
        let mut settings = lent.or(player.map(|player| self.world.settings_of(player))).unwrap_or_default();
        if player.is_none() {
            let wanted = if audience == Audience::Teacher { "" } else { settings::access::QUICK_KEYS.key };
            settings.0.extend(self.world.teacher_settings().only(&[wanted]).0);
        }
        let access = match audience {
            Audience::Child => settings::access::of(&settings),
            Audience::Teacher => AccessSettings::unfiltered(),
        };
        let is_desk = audience == Audience::Teacher;
        if settings != self.world.settings
            || access != self.world.access
            || is_desk != self.world.display.is_desk
        {
            self.controller.set_settings(access.clone(), self.world.instant());

            self.world.display = if is_desk { Display::of_desk(&settings) } else { Display::of(&settings) };
            self.world.access = access;
            self.world.settings = settings;
            self.stale = true;
        }
        self.world.display.upright_width = self.upright_width();
    }

    fn call_at(&mut self, index: usize, call: Call<'_>) -> bool {
        let Some(entry) = self.stack.get_mut(index) else { return false };
        let mut asked = Asked { screen: entry.serial, ..Asked::default() };
        entry.is_shown |= matches!(call, Call::Shown);
        let manner = self.world.display.manner();
        let used = strings::in_manner(manner, || entry.screen.call(call, &mut self.world, &mut asked));
        self.stale |= used;
        for effect in asked.effects.take() {
            match effect {
                Effect::Audio(AudioRequest::Say(utterance)) => self.speak(utterance),
                Effect::Audio(AudioRequest::Chime(chime, _)) => self.sound(chime),
                effect => self.effects.push(effect),
            }
        }
        for step in asked.moves.take() {
            self.make(step, asked.screen);
        }
        used
    }

    fn make(&mut self, step: Move, asker: u64) {
        match (step, self.place_of(asker)) {
            (Move::Open(screen, player), _) => self.go(self.stack.len(), Some((screen, player))),
            (Move::StartOver(screen, player), _) => self.go(1, Some((screen, player))),
            (Move::SignOut, _) => self.go(1, None),
            (Move::DropFile(file), _) => _ = self.call(Call::FileDropped(file)),
            (Move::Replace(screen), Some(index)) => self.go(index, Some((screen, self.stack[index].player))),
            (Move::Close, Some(index)) if index > 0 => self.go(index, None),
            (Move::Focus(id), Some(index)) => self.stack[index].wanted_focus = Some(id),
            (Move::Command(command), _) => self.command(command),
            (Move::Notify { words, is_problem }, _) => self.notify(words, is_problem),
            (Move::Deliver(answer), _) => self.deliver(answer),
            (Move::Aside(aside), _) => self.open_aside(aside),
            (Move::CloseWith(answer), Some(index)) => {
                self.go(index, None);
                // What the screen said on coming back is about to be out of date.
                self.effects.retain(|effect| !matches!(effect, Effect::Audio(AudioRequest::Say(_))));
                self.hush();
                self.deliver(answer);
            }
            (Move::Replace(_) | Move::Close | Move::CloseWith(_) | Move::Focus(_), _) => {}
        }
    }

    /// The first door's screen stays under the others, so that Back leads to it.
    fn go_to_section(&mut self, label: &'static str) {
        let doors =
            Vec::from_iter(self.world.doors(Place::SideBar).chain(self.world.doors(Place::SideBarFoot)));
        let Some(place) = doors.iter().position(|door| door.label == label) else { return };
        let screen = (place > 0).then(|| ((doors[place].open)(&self.world, Uuid::nil()), None));
        self.world.section = Some(label);
        self.go(self.stack.len().min(2), screen);
    }

    fn open_menu(&mut self, menu: Id) {
        self.world.open_menu = Some(menu);
        self.stale = true;
    }

    /// The focus goes back to the button that opened it.
    pub(super) fn close_menu(&mut self) {
        if let Some((menu, entry)) = self.world.open_menu.take().zip(self.stack.last_mut()) {
            entry.focus = Some(Command::Open(menu).id());
            self.stale = true;
        }
    }

    /// Keeps the lowest `kept` screens, and opens any `next` one over them.
    pub(super) fn go(&mut self, kept: usize, next: Option<(BoxedScreen, Option<Uuid>)>) {
        self.close_down_to(kept);
        self.hush();
        self.stack.truncate(kept);
        self.world.is_looking = false;
        self.world.open_menu = None;
        match next {
            Some((screen, player)) => self.push(screen, player),
            None => self.apply_settings(),
        }
        if self.stack.len() == 2 && self.world.section.is_some() {
            self.world.section = self.world.doors(Place::SideBar).next().map(|door| door.label);
        }
        self.call(Call::Shown);
    }

    /// Hides the screen on top, and tells those above the lowest `kept` that they are going.
    fn close_down_to(&mut self, kept: usize) {
        if self.stack.last_mut().is_some_and(|entry| std::mem::take(&mut entry.is_shown)) {
            self.leave_field();
            self.call(Call::Hidden);
        }
        for index in (kept..self.stack.len()).rev() {
            self.call_at(index, Call::Closed);
        }
    }

    fn place_of(&self, serial: u64) -> Option<usize> {
        self.stack.iter().position(|entry| entry.serial == serial)
    }
}
