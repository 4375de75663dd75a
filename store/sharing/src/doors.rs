//! Doors: for each code, a file that it opens, holding the keys that its bearer may have.

use records::merging::Record;
use records::sharing::News;
use uuid::Uuid;

use crate::folder::{Folder, Kind, Name};
use crate::keys::Keys;
use crate::ring::Ring;
use crate::round::Round;
use crate::sealing::{self, Signed};
use crate::{Holding, Refusal, parcels};

/// The keys that a code gives in this folder.
pub fn open_with<E: From<Refusal>>(code: &str, folder: &dyn Folder<E>) -> Result<Keys, E> {
    let opener = sealing::code_opener(code);
    let open = |name: &Name, file: Vec<u8>| {
        let ring = serde_json::from_slice(&Signed::of(&file)?.open(&opener)?).ok()?;
        let keys = Keys { own: name.opener, ring, holding: None };
        keys.is_its_door(name, &file).then_some(keys)
    };
    let mut doors = folder.of_kind(Kind::Door);
    if doors.is_empty() {
        return Err(Refusal::NothingToOpen.into());
    }
    // Those of renewed codes are the smallest, and the least likely.
    doors.sort_by_cached_key(|name| std::cmp::Reverse(folder.look(name).map(|look| look.bytes)));
    for door in doors {
        let Some(mut keys) = open(&door, folder.read(&door)?) else { continue };
        for name in folder.opened_by(Kind::Door, keys.own) {
            open(&name, folder.read(&name)?).into_iter().for_each(|other| keys.absorb(other.ring));
        }
        return if keys.is_closed() { Err(Refusal::CodeRenewed.into()) } else { Ok(keys) };
    }
    Err(Refusal::WrongCode(crate::code::fault(code)).into())
}

pub fn has_a_class<E>(folder: &dyn Folder<E>) -> bool {
    !folder.of_kind(Kind::Door).is_empty()
}

impl Keys {
    /// Whether the class whose keys these are is there.
    pub fn has_door_in<E>(&self, folder: &dyn Folder<E>) -> bool {
        let is_ours = |pass| pass == self.own || self.is_staff() && self.ring.passes.contains_key(&pass);
        folder.of_kind(Kind::Door).iter().any(|name| is_ours(name.opener))
    }
    /// Whether the file was signed by whoever issued the pass that it is named for.
    fn is_its_door(&self, name: &Name, file: &[u8]) -> bool {
        let issuer = self.ring.passes.get(&name.opener).map(|pass| pass.issuer);
        self.verify(name, file).is_some_and(|(signed, _)| Some(signed.signer) == issuer)
    }
}

impl<H: Holding> Round<'_, H> {
    /// Takes in new keys, and drops whatever this computer may no longer hold.
    pub(crate) fn read_doors(&mut self) -> Result<(), H::Error> {
        // Whoever has the old staff code can sign as staff, so a computer that could pass their word on stops listening.
        if self.keys.is_staff() && self.keys.is_closed() {
            return Ok(());
        }
        let mut rings = Vec::new();
        for name in self.folder.opened_by(Kind::Door, self.keys.own) {
            if !self.has_seen(&name) {
                rings.extend(self.read_door(name)?);
            }
        }
        let (keys, end) = self.link.with(|store| {
            let mut keys = Keys::of(&store.records()).ok_or(Refusal::Interrupted)?;
            rings.into_iter().for_each(|ring| keys.absorb(ring));
            keys.keep_in(store)?;
            parcels::let_go(store, &mut keys)?;
            erase_as_told(store, &keys)?;
            Ok((keys, store.end()?))
        })?;
        self.keys = keys;
        if end.generation != self.progress.sent.generation {
            self.progress.surveyed.clear();
            self.progress.sent = end;
        }
        Ok(())
    }

    fn read_door(&mut self, name: Name) -> Result<Option<Ring>, H::Error> {
        let (look, file) = (self.folder.look(&name), self.folder.read(&name)?);
        let open = || {
            let signed = Signed::of(&file).filter(|_| self.keys.is_its_door(&name, &file))?;
            let opener = sealing::code_opener(&self.keys.pass()?.secret.as_ref()?.code);
            Some((look?, signed.signer, serde_json::from_slice(&signed.open(&opener)?).ok()?))
        };
        let Some((look, signer, ring)) = open() else {
            self.pass_over(name, &file);
            return Ok(None);
        };
        self.progress.see(name, look, signer);
        Ok(Some(ring))
    }

    /// A door is named for what it holds, so staff who agree want the very same files.
    pub(crate) fn write_doors(&mut self) -> Result<(), H::Error> {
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
                let look = match self.folder.look(&name) {
                    Some(look) if self.keys.is_its_door(&name, &self.folder.read(&name)?) => look,
                    _ => {
                        let sealed = sealing::seal_to_code(&secret.code, contents.as_bytes())?;
                        let file = self.keys.sign_as(pass.issuer, &name, &sealed)?;
                        self.folder.write(name, &file)?
                    }
                };
                self.progress.see(name, look, pass.issuer);
                self.unusable.remove(&name);
            }
            for other in self.folder.opened_by(Kind::Door, id) {
                // One that cannot be read may be another teacher's, still on its way.
                let is_awaited = self.unusable.contains(&other) || self.newer.contains(&other);
                if other != name && !is_awaited {
                    self.folder.remove(&other);
                }
            }
        }
        Ok(())
    }
}

/// Other staff hear whom, unless they never knew the child.
fn erase_as_told<H: Holding>(holding: &mut H, keys: &Keys) -> Result<(), H::Error> {
    let records = holding.records();
    let erased = &keys.ring.erased - records.erased();
    let known = records.students().iter().filter(|it| keys.is_staff() && erased.contains(&it.id));
    let news =
        known.map(|it| News::Erased { child: it.id, picture: it.picture.clone(), group: it.group.clone() });
    let news = Vec::from_iter(news.map(|news| news.saving()));
    if !erased.is_empty() {
        holding.save(&news)?;
        holding.merge(erased.into_iter().map(Record::erasure).collect(), true)?;
        holding.refresh()?;
    }
    holding.finish_erasing()
}
