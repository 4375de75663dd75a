//! Asking an adult at home for the code that opens a homework file. A computer and a browser ask in the same way.

use crate::prelude::*;

#[derive(Default)]
pub struct CodeForm {
    pub typed: String,
    problem: Option<Failure>,
}

/// `mistyping` is what to check, if the words could be nobody's code.
pub fn wrong_code(mistyping: Option<String>) -> Failure {
    match mistyping {
        Some(advice) => refusal!("homework-code.mistyped", advice = advice),
        None => refusal!("homework-code.wrong"),
    }
}

impl CodeForm {
    pub fn refuse(&mut self, mistyping: Option<String>) {
        self.problem = Some(wrong_code(mistyping));
    }

    pub fn node<M: Clone + Debug + 'static>(&self, ui: &Ui<'_, M>, typed: fn(String) -> M, go: M) -> Node {
        let field = Field::new(t!("homework-code"), &self.typed, typed).hint(t!("joining.hint"));
        let field = ui.field(field.on_submit(go.clone()).autofocus().key("code"));
        card([text(t!("homework-code.about")), field])
            .extend(self.problem.as_ref().map(problem))
            .push(row([ui.main_button(icons::LuCheck, t!("homework-code.action"), go)]))
            .gap(16.0)
    }
}
