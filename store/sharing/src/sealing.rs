//! One file of the class folder: a mark, its signer's id, their signature, and then what `age` has sealed.

use std::io::{Read, Write};

use age::secrecy::{ExposeSecret, SecretString};
use age::{pq, scrypt};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::Refusal;
use crate::code;
use crate::folder::Name;

const ANY_MARK: &[u8] = b"wordwren sealed ";
const MARK: &[u8] = b"wordwren sealed 2\n";
/// Of a file, and of what it unpacks to. Wordwren begins another file long before.
pub const MOST_BYTES: u64 = 96 << 20;
/// A code is too long to guess however quickly each guess goes, and joining tries it on every door.
const WORK_FACTOR: u8 = 10;

/// A stream's key, or the half of it that only seals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StreamKey {
    Whole(String),
    Sealing(String),
}

impl StreamKey {
    pub(crate) fn new() -> Self {
        Self::Whole(pq::Identity::generate().to_string().expose_secret().to_owned())
    }

    pub fn opens(&self) -> bool {
        matches!(self, Self::Whole(_))
    }

    pub fn opener(&self) -> Option<pq::Identity> {
        if let Self::Whole(identity) = self { identity.parse().ok() } else { None }
    }

    pub fn sealing_half(&self) -> Self {
        Self::Sealing(self.recipient().map(|recipient| recipient.to_string()).unwrap_or_default())
    }

    pub fn seal(&self, contents: &[u8]) -> Result<Vec<u8>, Refusal> {
        seal(&self.recipient().ok_or_else(|| damaged("it cannot be read"))?, contents)
    }

    fn recipient(&self) -> Option<pq::Recipient> {
        match self {
            Self::Whole(_) => self.opener().map(|identity| identity.to_public()),
            Self::Sealing(recipient) => recipient.parse().ok(),
        }
    }
}

/// A new key for a signer: the half that verifies, and the half that signs.
pub fn new_signer() -> ([u8; 32], [u8; 32]) {
    let key = SigningKey::from_bytes(&rand::random());
    (key.verifying_key().to_bytes(), key.to_bytes())
}

pub fn seal_to_code(code: &str, contents: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut recipient = scrypt::Recipient::new(SecretString::from(code::letters(code)));
    recipient.set_work_factor(WORK_FACTOR);
    seal(&recipient, contents)
}

fn seal(recipient: &impl age::Recipient, contents: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::new(4));
    packer.write_all(contents).map_err(damaged)?;
    age::encrypt(recipient, &packer.finish().map_err(damaged)?).map_err(damaged)
}

fn damaged(cause: impl ToString) -> Refusal {
    Refusal::KeyDamaged(cause.to_string())
}

pub fn code_opener(code: &str) -> scrypt::Identity {
    let mut identity = scrypt::Identity::new(SecretString::from(code::letters(code)));
    identity.set_max_work_factor(WORK_FACTOR);
    identity
}

/// The name is signed too, so that no file can be passed off as another.
pub fn sign(name: &Name, signer: Uuid, key: &[u8; 32], sealed: &[u8]) -> Vec<u8> {
    let signature = SigningKey::from_bytes(key).sign(&signed_part(name, sealed));
    [MARK, signer.as_bytes(), &signature.to_bytes(), sealed].concat()
}

fn signed_part(name: &Name, sealed: &[u8]) -> Vec<u8> {
    [MARK, name.to_string().as_bytes(), sealed].concat()
}

pub fn is_newer(file: &[u8]) -> bool {
    file.len() > MARK.len() && file.starts_with(ANY_MARK) && file[..MARK.len()] > *MARK
}

/// A file in its parts, none of them yet believed.
pub struct Signed<'a> {
    pub signer: Uuid,
    signature: Signature,
    sealed: &'a [u8],
}

impl<'a> Signed<'a> {
    pub fn of(file: &'a [u8]) -> Option<Self> {
        let (signer, rest) = file.strip_prefix(MARK)?.split_first_chunk()?;
        let (signature, sealed) = rest.split_first_chunk()?;
        Some(Self { signer: Uuid::from_bytes(*signer), signature: Signature::from_bytes(signature), sealed })
    }

    pub fn is_by(&self, key: &[u8; 32], name: &Name) -> bool {
        let verify = |key: VerifyingKey| key.verify_strict(&signed_part(name, self.sealed), &self.signature);
        VerifyingKey::from_bytes(key).and_then(verify).is_ok()
    }

    pub fn open(&self, opener: &impl age::Identity) -> Option<Vec<u8>> {
        unpack(&age::decrypt(opener, self.sealed).ok()?)
    }
}

pub(crate) fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut contents = Vec::new();
    let length = GzDecoder::new(packed).take(MOST_BYTES).read_to_end(&mut contents).ok()?;
    ((length as u64) < MOST_BYTES).then_some(contents)
}
