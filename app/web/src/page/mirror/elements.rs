//! What each kind of node is in HTML.

use accesskit::{Action, Node, Role, Toggled};
use web_sys::HtmlElement;

pub(super) fn new(role: Role) -> HtmlElement {
    let (tag, attributes): (_, &[(&str, &str)]) = match role {
        Role::Button | Role::ComboBox => ("button", &[]),
        Role::CheckBox => ("button", &[("role", "checkbox")]),
        Role::RadioButton => ("button", &[("role", "radio")]),
        Role::Tab => ("button", &[("role", "tab")]),
        Role::Heading => ("h2", &[]),
        Role::Label | Role::Alert => ("p", &[]),
        Role::Image => ("div", &[("role", "img")]),
        Role::ProgressIndicator => ("div", &[("role", "progressbar")]),
        Role::Table => ("div", &[("role", "table")]),
        Role::Row => ("div", &[("role", "row")]),
        Role::ColumnHeader => ("div", &[("role", "columnheader")]),
        Role::Cell => ("div", &[("role", "cell")]),
        Role::RadioGroup => ("div", &[("role", "radiogroup")]),
        Role::TabList => ("div", &[("role", "tablist")]),
        Role::PasswordInput => ("input", &[("type", "password"), ("autocomplete", "off")]),
        // Some browsers send what they check or complete to their maker, and this may be a code.
        Role::TextInput | Role::MultilineTextInput => (
            "input",
            &[
                ("spellcheck", "false"),
                ("autocomplete", "off"),
                ("autocapitalize", "off"),
                ("autocorrect", "off"),
            ],
        ),
        _ => ("div", &[("role", "group")]),
    };
    let element: HtmlElement = crate::new_element(tag);
    attributes.iter().for_each(|(name, value)| set(&element, name, Some(value)));
    element
}

pub(super) fn words(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

pub(super) fn describe(element: &HtmlElement, node: &Node) {
    let is_text = match node.role() {
        Role::Label
        | Role::Alert
        | Role::Heading
        | Role::Button
        | Role::CheckBox
        | Role::RadioButton
        | Role::Tab => true,
        Role::Cell | Role::ColumnHeader => node.children().is_empty(),
        _ => false,
    };
    if !is_text {
        set(element, "aria-label", node.label());
    } else if element.text_content().as_deref() != Some(words(node)) {
        element.set_text_content(Some(words(node)));
    }
    set(element, "aria-description", node.description());
    set(element, "aria-disabled", node.is_disabled().then_some(true));
    set(
        element,
        "aria-checked",
        node.toggled().filter(|_| node.role() != Role::Button).map(|it| it == Toggled::True),
    );
    set(
        element,
        "aria-pressed",
        node.toggled().filter(|_| node.role() == Role::Button).map(|it| it == Toggled::True),
    );
    set(element, "aria-selected", node.is_selected());
    set(element, "aria-expanded", node.is_expanded());
    set(element, "aria-valuenow", node.numeric_value());
    // A group takes the focus only while the scan is on it.
    set(
        element,
        "tabindex",
        (node.supports_action(Action::Focus) && !node.supports_action(Action::Click)).then_some(-1),
    );
    if let Some(place) = node.bounds() {
        let (x, y, width, height) = (place.x0, place.y0, place.width(), place.height());
        element.style().set_css_text(&format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px"));
    }
}

fn set(element: &HtmlElement, name: &str, value: Option<impl ToString>) {
    // Both fail only for a name that is no attribute's.
    let _ = match value {
        Some(value) => element.set_attribute(name, &value.to_string()),
        None => element.remove_attribute(name),
    };
}
