//! Asks the teacher, by ear, about each word that can be said in two ways.

use lessons::WordList;
use lessons::sounds::readings_in_doubt;

use crate::prelude::*;

const MOST_AT_ONCE: usize = 20;

/// A word of one list, by its place, and a `say_as` for each way.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    list: ListId,
    place: usize,
    word: Word,
    ways: Vec<String>,
}

pub(crate) fn doubts<'a>(lists: impl IntoIterator<Item = &'a WordList>, records: &Records) -> Vec<Doubt> {
    let of_list = |list: &'a WordList| {
        list.words.iter().enumerate().filter_map(|(place, word)| {
            let ways = readings_in_doubt(word, lists::variety(records));
            (!ways.is_empty()).then(|| Doubt { list: list.id.clone(), place, word: word.clone(), ways })
        })
    };
    lists.into_iter().flat_map(of_list).collect()
}

/// With a button that is to open [`Readings`].
pub(crate) fn note<M: Debug>(doubts: &[Doubt], ui: &Ui<'_, M>, open: M) -> Option<Node> {
    let (word, count) = (&doubts.first()?.word.text, doubts.len());
    let words = t!("readings.count", word = word, count = count, others = count - 1);
    let button = ui.main_button(icons::LuEar, t!("readings.open"), open);
    Some(row([banner(icons::LuInfo, &words, Tone::Sun).fill(), button.rigid()]))
}

/// They stay on the screen once they are answered, so that the teacher can listen to each way and change their mind.
pub(crate) struct Readings(pub Vec<Doubt>);

#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// A doubt, by its place, and the way that was picked.
    Picked(usize, String),
    Done,
}

impl Screen for Readings {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let question = |(place, Doubt { word, ways, .. }): (usize, &Doubt)| {
            let way = |say_as: &String| {
                let name = t!("readings.way", word = &word.text, way = say_as);
                (name, *say_as == word.say_as, Message::Picked(place, say_as.clone()))
            };
            let sentence = Some(word.sentence.clone()).filter(|sentence| !sentence.is_empty());
            let sentence = sentence.map_or_else(|| text(t!("readings.no-sentence")).muted(), text);
            card([heading(&word.text), sentence, ui.choices(&word.text, ways.iter().map(way))])
        };
        let questions = self.0.iter().enumerate().take(MOST_AT_ONCE).map(question);
        let body = scroll(column([text(t!("readings.about"))]).extend(questions).gap(16.0));
        let done = ui.main_button(icons::LuCheck, t!("done"), Message::Done);
        ui.tool_page(t!("readings"), t!("readings.help"), [done], body)
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        let Message::Picked(place, say_as) = message else { return cx.nav().close() };
        let Doubt { list, place, word, .. } = &mut self.0[place];
        // Another computer may have changed it meanwhile.
        let list = cx.records().list(list).filter(|list| list.words.get(*place) == Some(word)).cloned();
        word.say_as = say_as;
        if let Some(mut list) = list {
            list.words[*place] = word.clone();
            cx.save([Change::SaveList(list)]);
        }
        cx.voice().prompt_word(word, Between { sentence: true, letters: None }, true);
    }
}
