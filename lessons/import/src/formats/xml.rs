//! XML as a plain series of openings, closings and text, with prefixes left off.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::damaged;
use crate::ImportError;

pub(super) enum Node<'event> {
    Open(&'event str, Attributes<'event>),
    Close(&'event str),
    Text(&'event str),
}

pub(super) struct Attributes<'event>(&'event BytesStart<'event>);

impl Attributes<'_> {
    pub(super) fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let found =
            attributes.with_checks(false).flatten().find(|found| found.key.local_name().as_ref() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok().map(Into::into)
    }

    pub(super) fn count(&self, name: &str) -> usize {
        self.get(name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
    }
}

/// Visits everything that is not inside one of the elements in `passed_over`.
pub(super) fn walk(
    xml: &str,
    passed_over: &[&str],
    mut visit: impl FnMut(Node<'_>) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if passed_over.contains(&tag.local_name().as_ref()) => {
                reader.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().as_ref(), Attributes(&tag)))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(name) => {
                visit(Node::Text(&html_escape::decode_html_entities(&format!("&{};", &*name))))?;
            }
            Event::Eof if depth > 0 => return Err(damaged("it stops part-way through")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
