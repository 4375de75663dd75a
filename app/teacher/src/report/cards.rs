//! Cards to cut out, each with a code in words and as a QR code.

use std::path::Path;

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use qrcode::QrCode;
use qrcode::render::svg;
use ui::Failure;

use super::TempPath;

pub(crate) struct Card {
    pub name: String,
    pub picture: String,
    pub code: String,
    /// What its QR code holds in place of the words alone.
    pub link: Option<String>,
    pub how: String,
    pub origin: String,
}

#[derive(Template)]
#[template(path = "cards.html", whitespace = "minimize")]
struct Html<'a> {
    title: String,
    font: String,
    cards: &'a [Card],
}

impl Card {
    /// An SVG picture, in Base64.
    fn qr_code(&self) -> String {
        STANDARD.encode(
            QrCode::new(self.link.as_ref().unwrap_or(&self.code))
                .map(|code| code.render::<svg::Color>().build())
                .unwrap_or_default(),
        )
    }
}

pub(crate) fn for_printing(cards: &[Card], data_folder: &Path) -> Result<TempPath, Failure> {
    let page = Html { title: t!("codes"), font: STANDARD.encode(ui::scene::ANDIKA), cards };
    super::for_printing(data_folder, |file| page.write_into(file))
}
