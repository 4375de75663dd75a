//! The sealed folder, on a WebDAV server. Its files are read and written in turn, which only a worker may wait for.

use std::collections::BTreeMap;

use js_sys::Uint8Array;
use sharing::sealing::MOST_BYTES;
use sharing::{Folder, Look, Name};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortSignal, Headers, RequestCredentials, RequestInit, Response, WorkerGlobalScope, XmlHttpRequest,
    XmlHttpRequestResponseType,
};

use crate::orders::Trouble;

const PATIENCE_MILLISECONDS: u32 = 60_000;
const SIZES_ONLY: &str =
    r#"<?xml version="1.0"?><propfind xmlns="DAV:"><prop><getcontentlength/></prop></propfind>"#;

pub(super) struct WebDav {
    address: String,
    authorization: Option<String>,
    sizes: BTreeMap<Name, u64>,
}

impl WebDav {
    /// It sends no password but `authorization`, so the browser never puts its own question to a child.
    pub(super) async fn list(address: String, authorization: Option<String>) -> Result<Self, Trouble> {
        let asking = async {
            let (request, headers) = (RequestInit::new(), Headers::new()?);
            headers.set("Depth", "1")?;
            headers.set("Content-Type", "application/xml")?;
            authorization.iter().try_for_each(|value| headers.set("Authorization", value))?;
            request.set_method("PROPFIND");
            request.set_headers(&headers);
            request.set_body(&SIZES_ONLY.into());
            request.set_credentials(RequestCredentials::Omit);
            request.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MILLISECONDS)));
            let worker: WorkerGlobalScope = js_sys::global().unchecked_into();
            let response: Response =
                JsFuture::from(worker.fetch_with_str_and_init(&address, &request)).await?.dyn_into()?;
            Ok::<_, JsValue>((response.status(), JsFuture::from(response.text()?).await?))
        };
        let (status, text) = asking.await.map_err(|_| Trouble::Unreachable)?;
        if status != 207 {
            return Err(if matches!(status, 404 | 405 | 501) {
                Trouble::NoFolder
            } else {
                trouble_of(status)
            });
        }
        let sizes = sizes_in(&text.as_string().unwrap_or_default()).ok_or(Trouble::Unreachable)?;
        Ok(Self { address, authorization, sizes })
    }

    fn send(&self, method: &str, name: &Name, body: Option<&[u8]>) -> Result<(u16, Vec<u8>), Trouble> {
        let sending = || {
            let request = XmlHttpRequest::new()?;
            request.open_with_async(method, &format!("{}{name}", self.address), false)?;
            request.set_timeout(PATIENCE_MILLISECONDS);
            request.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
            // A file may have been half copied when it was last read.
            request.set_request_header("Cache-Control", "no-cache")?;
            self.authorization
                .iter()
                .try_for_each(|value| request.set_request_header("Authorization", value))?;
            request.send_with_opt_u8_array(body)?;
            let response = request.response()?;
            Ok::<_, JsValue>((
                request.status()?,
                if response.is_null() { Vec::new() } else { Uint8Array::new(&response).to_vec() },
            ))
        };
        sending().map_err(|_| Trouble::Unreachable)
    }
}

fn trouble_of(status: u16) -> Trouble {
    match status {
        401 => Trouble::Password,
        403 | 405 | 507 => Trouble::Forbidden,
        _ => Trouble::Unreachable,
    }
}

fn sizes_in(listing: &str) -> Option<BTreeMap<Name, u64>> {
    let listing = roxmltree::Document::parse(listing).ok()?;
    let file_in = |response: roxmltree::Node| {
        let text = |tag| response.descendants().find(|node| node.has_tag_name(("DAV:", tag)))?.text();
        let name = Name::parse(text("href")?.trim().rsplit('/').next()?)?;
        Some((name, text("getcontentlength")?.trim().parse().ok()?))
    };
    Some(listing.root_element().children().filter_map(file_in).collect())
}

impl Folder<Trouble> for WebDav {
    fn names(&self) -> Vec<Name> {
        self.sizes.keys().copied().collect()
    }

    fn has(&self, name: &Name) -> bool {
        self.sizes.contains_key(name)
    }

    /// Servers do not say when a file that has just been put was changed. Staff notice one spoilt at the same size.
    fn look(&self, name: &Name) -> Option<Look> {
        self.sizes.get(name).map(|&bytes| Look { bytes, modified: 0 })
    }

    fn read(&self, name: &Name) -> Result<Vec<u8>, Trouble> {
        if self.sizes.get(name).is_none_or(|bytes| *bytes >= MOST_BYTES) {
            return Ok(Vec::new());
        }
        match self.send("GET", name, None)? {
            (200, file) => Ok(file),
            (403 | 404, _) => Ok(Vec::new()),
            (status, _) => Err(trouble_of(status)),
        }
    }

    fn write(&mut self, name: Name, file: &[u8]) -> Result<Look, Trouble> {
        let (status, _) = self.send("PUT", &name, Some(file))?;
        if !matches!(status, 200 | 201 | 204) {
            return Err(trouble_of(status));
        }
        self.sizes.insert(name, file.len() as u64);
        Ok(Look { bytes: file.len() as u64, modified: 0 })
    }

    fn remove(&mut self, name: &Name) {
        if let Ok((200 | 204 | 404, _)) = self.send("DELETE", name, None) {
            self.sizes.remove(name);
        }
    }
}
