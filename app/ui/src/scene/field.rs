//! Text fields. The screen owns the text; the session owns the caret.

use std::fmt::Debug;

use unicode_segmentation::UnicodeSegmentation;

use super::{Handler, Id, Node, Role, Tone, Ui, column, small, text};

pub struct Field<M> {
    label: String,
    value: String,
    change: Box<dyn Fn(String) -> M>,
    submit: Option<M>,
    leave: Option<M>,
    hint: Option<String>,
    key: Option<Id>,
    lines: u8,
    secret: bool,
    bare: bool,
    autofocus: bool,
}

impl<M> Field<M> {
    pub fn new(label: impl Into<String>, value: &str, change: impl Fn(String) -> M + 'static) -> Self {
        Self {
            label: label.into(),
            value: value.to_owned(),
            change: Box::new(change),
            submit: None,
            leave: None,
            hint: None,
            key: None,
            lines: 1,
            secret: false,
            bare: false,
            autofocus: false,
        }
    }

    /// Sent by Enter, or by Ctrl+Enter where Enter makes a new line.
    pub fn on_submit(self, message: M) -> Self {
        Self { submit: Some(message), ..self }
    }

    /// Sent when the focus moves on or the screen goes.
    pub fn on_leave(self, message: M) -> Self {
        Self { leave: Some(message), ..self }
    }

    /// A line of advice under the field.
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn key(self, key: impl std::hash::Hash) -> Self {
        Self { key: Some(Id::of(key)), ..self }
    }

    /// Room for this many lines; with more than one, Enter makes a new line. A field grows with its text.
    pub fn lines(self, lines: u8) -> Self {
        Self { lines, ..self }
    }

    pub fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    /// The label is read but not shown, as in a table.
    pub fn bare(self) -> Self {
        Self { bare: true, ..self }
    }

    pub fn autofocus(self) -> Self {
        Self { autofocus: true, ..self }
    }
}

impl<M: Debug> Ui<'_, M> {
    pub fn field(&self, field: Field<M>) -> Node {
        let Field { label, value, change, submit, leave, hint, key, lines, secret, bare, autofocus } = field;
        let shown = if secret { "•".repeat(value.graphemes(true).count()) } else { value.clone() };
        let face = column([text(shown).with_text(|text| text.editable = true)])
            .pad_xy(12.0, 10.0)
            .min_height(20.0 + 26.0 * f32::from(lines))
            .outlined(Tone::Card, 10.0)
            .described(hint.clone().unwrap_or_default());
        let face = Node { id: key, value: Some(value), multiline: lines > 1, secret, autofocus, ..face };
        let caption = (!bare).then(|| text(&label).text_size(18.0).bold().unread());
        let input = self.control(face, Role::Field, label, Handler::Field { change, submit, leave });
        column(caption).push(input).extend(hint.map(|hint| small(hint).unread())).gap(4.0).min_width(0.0)
    }
}
