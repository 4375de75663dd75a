//! Doors: for each code, a file that it opens, holding the keys that its bearer may have.

use records::merging::Record;
use records::sharing::News;
use uuid::Uuid;

use super::keys::Keys;
use super::listing::{Kind, Listing, Name};
use super::ring::Ring;
use super::round::Round;
use super::sealing::{self, Signed};
use crate::error::{AtPath, Result};
use crate::{Error, Store};

/// The keys that a code gives in this folder.
pub(super) fn open_with(code: &str, listing: &Listing) -> Result<Keys> {
    let opener = sealing::code_opener(code);
    let open = |name: &Name| {
        let file = listing.read(name);
        let ring = serde_json::from_slice(&Signed::of(&file)?.open(&opener)?).ok()?;
        let keys = Keys { own: name.opener, ring, holding: None };
        keys.is_its_door(name, &file).then_some(keys)
    };
    let mut doors = Vec::from_iter(listing.of_kind(Kind::Door));
    // Those of renewed codes are the smallest, and the least likely.
    doors.sort_by_cached_key(|name| std::cmp::Reverse(listing.look(name).map(|look| look.bytes)));
    let mut keys = doors.iter().find_map(open).ok_or_else(|| Error::WrongCode(super::code::fault(code)))?;
    for other in listing.opened_by(Kind::Door, keys.own).iter().filter_map(open) {
        keys.absorb(other.ring);
    }
    if keys.is_closed() { Err(Error::CodeRenewed) } else { Ok(keys) }
}

impl Keys {
    /// Whether the file was signed by whoever issued the pass that it is named for.
    fn is_its_door(&self, name: &Name, file: &[u8]) -> bool {
        let issuer = self.ring.passes.get(&name.opener).map(|pass| pass.issuer);
        self.verify(name, file).is_some_and(|(signed, _)| Some(signed.signer) == issuer)
    }
}

impl Round<'_> {
    /// Takes in new keys, and drops whatever this computer may no longer hold.
    pub(super) fn read_doors(&mut self) -> Result<()> {
        // Whoever has the old staff code can sign as staff, so a computer that could pass their word on stops listening.
        if self.keys.is_staff() && self.keys.is_closed() {
            return Ok(());
        }
        let mut rings = Vec::new();
        for name in self.listing.opened_by(Kind::Door, self.keys.own) {
            if !self.has_seen(&name) {
                rings.extend(self.read_door(name));
            }
        }
        let (keys, end) = self.with_store(|store| {
            let mut keys = Keys::of(&store.records).ok_or(Error::Interrupted)?;
            rings.into_iter().for_each(|ring| keys.absorb(ring));
            store.keep_keys(&keys)?;
            store.let_go(&mut keys)?;
            store.erase_as_told(&keys)?;
            Ok((keys, store.disk.end()?))
        })?;
        self.keys = keys;
        if end.generation != self.progress.sent.generation {
            self.progress.surveyed.clear();
            self.progress.sent = end;
        }
        Ok(())
    }

    fn read_door(&mut self, name: Name) -> Option<Ring> {
        let (look, file) = (self.listing.look(&name), self.listing.read(&name));
        let open = || {
            let signed = Signed::of(&file).filter(|_| self.keys.is_its_door(&name, &file))?;
            let opener = sealing::code_opener(&self.keys.pass()?.secret.as_ref()?.code);
            Some((look?, signed.signer, serde_json::from_slice(&signed.open(&opener)?).ok()?))
        };
        let Some((look, signer, ring)) = open() else {
            self.pass_over(name, &file);
            return None;
        };
        self.progress.see(name, look, signer);
        Some(ring)
    }

    /// A door is named for what it holds, so staff who agree want the very same files.
    pub(super) fn write_doors(&mut self) -> Result<()> {
        if !self.keys.is_staff() {
            return Ok(());
        }
        for (id, pass) in self.keys.ring.passes.clone() {
            let Some(secret) = &pass.secret else { continue };
            let contents = serde_json::json!(self.keys.ring.given_to(id, &pass)).to_string();
            let digest = records::media_id(contents.as_bytes()).0;
            let tag = digest.get(..32).and_then(|hex| Uuid::try_parse(hex).ok()).unwrap_or_default();
            let name = Name { kind: Kind::Door, opener: id, tag };
            if !self.has_seen(&name) {
                let look = self
                    .listing
                    .look(&name)
                    .filter(|_| self.keys.is_its_door(&name, &self.listing.read(&name)));
                let look = match look {
                    Some(look) => look,
                    None => {
                        let sealed = sealing::seal_to_code(&secret.code, contents.as_bytes());
                        let file =
                            self.keys.sign_as(pass.issuer, &name, &sealed.writing(&self.progress.folder)?)?;
                        self.listing.write(name, &file)?
                    }
                };
                self.progress.see(name, look, pass.issuer);
                self.unusable.remove(&name);
            }
            for other in self.listing.opened_by(Kind::Door, id) {
                // One that cannot be read may be another teacher's, still on its way.
                let is_awaited = self.unusable.contains(&other) || self.newer.contains(&other);
                if other != name && !is_awaited {
                    self.listing.remove(&other);
                }
            }
        }
        Ok(())
    }
}

impl Store {
    /// Other staff hear whom, unless they never knew the child.
    fn erase_as_told(&mut self, keys: &Keys) -> Result<()> {
        let erased = &keys.ring.erased - self.records.erased();
        let known = self.records.students().iter().filter(|it| keys.is_staff() && erased.contains(&it.id));
        let news = known.map(|it| News::Erased {
            child: it.id,
            picture: it.picture.clone(),
            group: it.group.clone(),
        });
        let news = Vec::from_iter(news.map(|news| news.saving()));
        if !erased.is_empty() {
            self.save(&news)?;
            self.merge(erased.into_iter().map(Record::erasure).collect(), true)?;
            self.refresh()?;
        }
        self.disk.finish_erasing()
    }
}
