//! Asks the teacher, by ear, about each word that can be said in two ways.

use lessons::WordList;
use lessons::sounds::readings_in_doubt;

use crate::prelude::*;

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

/// Those that are still to be asked.
pub(crate) struct Readings(pub Vec<Doubt>);

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Listen(Word),
    Choose(String),
}

impl Screen for Readings {
    type Message = Message;
    const AUDIENCE: Audience = Audience::Teacher;

    fn scene(&self, ui: &Ui<'_, Message>) -> Scene {
        let question = |Doubt { word, ways, .. }: &Doubt| {
            let way = |(place, say_as): (usize, &String)| {
                let about = t!("readings.way", number = place + 1, word = &word.text);
                let said = Word { say_as: say_as.clone(), ..word.clone() };
                let listen =
                    ui.button_about(icons::LuVolume2, t!("readings.listen"), &about, Message::Listen(said));
                let choose = Message::Choose(say_as.clone());
                let choose = ui.button_about(icons::LuCheck, t!("readings.choose"), &about, choose);
                row([large(format!("“{say_as}”")).fill_width(), listen.rigid(), choose.rigid()])
            };
            let sentence = Some(word.sentence.clone()).filter(|sentence| !sentence.is_empty());
            let sentence = sentence.map_or_else(|| text(t!("readings.no-sentence")).muted(), text);
            card([heading(&word.text), sentence]).extend(ways.iter().enumerate().map(way))
        };
        let body = self.0.first().map_or_else(space, question);
        ui.page(t!("readings"), t!("readings.help"), body.gap(16.0).middle_width(760.0))
    }

    fn update(&mut self, message: Message, cx: &mut Context<'_, Message>) {
        match message {
            Message::Listen(word) => {
                cx.voice().prompt_word(&word, Between { sentence: true, letters: None }, true)
            }
            Message::Choose(_) if self.0.is_empty() => {}
            Message::Choose(say_as) => {
                let Doubt { list, place, word, .. } = self.0.remove(0);
                // Another computer may have changed it meanwhile.
                let list = cx.records().list(&list).filter(|list| list.words.get(place) == Some(&word));
                if let Some(mut list) = list.cloned() {
                    list.words[place].say_as = say_as;
                    cx.save([Change::SaveList(list)]);
                }
                if self.0.is_empty() {
                    cx.notify(t!("readings.done"));
                    cx.nav().close();
                }
            }
        }
    }
}
