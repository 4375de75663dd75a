## Sound, and the lack of it

no-speech = There is no speech on this computer just now, so words will not be said aloud.
    .but-words = Menus cannot be spoken on this computer just now. Words are still said aloud.
speech-is-back = I can talk again.
speech-restarted = Speech stopped during a lesson and was started again. If this keeps happening, restart the computer.
speech-failed = Speech is not working
    .no-service = Speech is not working: this computer’s speech service could not be started. On Linux, install speech-dispatcher and speech-dispatcher-espeak-ng. On Windows or a Mac, add a voice in the system’s settings.
    .not-answering = Speech is not working: this computer’s speech service has stopped answering. Wordwren keeps trying. Logging out and in again should cure it.
    .no-sound = Speech is not working: words are sent to be spoken but never finish. Check that loudspeakers or headphones are connected and chosen in the computer’s sound settings.
sound-is-on = Sound is on.
sound-is-off = Sound is off. Alt+S turns it on.
sound-offer = Sound is off
    .why = Playing by ear needs sound.
    .turn-on = Turn sound on
    .help = Pick Turn sound on to hear each choice as it lights up. Pick Back to go on in silence.
caret-at-blank = blank
cue-chosen = { $name }, chosen

## Settings

section-speech = Speech
setting-speech-rate = Speaking speed
setting-speech-volume = Volume
    .about = For speech, recordings and chimes.
setting-speech-words = Voice for words
    .about = For words, sentences, letters and sounds.
    .natural = Natural
    .system = This computer’s
setting-speech-by-ear = Play by ear
    .about = Every letter, row and button is named as it lights up, and the scan waits for the voice.
setting-speech-by-sight = Play without hearing
    .about = In Teach, a picture and a sentence with a gap stand for each spoken word.
setting-speech-scan-waits = Scan waits for the word
    .about = The scan stands still while a word or question is being said.
setting-speech-prompts = Say each word or question
    .about = Dictation and Say again are always spoken.
setting-speech-echo = Say each letter entered
setting-speech-letters = How letters are said
    .name = “b”
    .with-word = “b for ball”
setting-speech-finished-word = Say the finished word
setting-speech-menus = Say menu items
    .about = Each screen’s title, and any button that is lit or pointed at.
setting-speech-praise = Say praise
setting-speech-chimes = Chimes and tunes
setting-speech-tick = Tick at each scan step

## Choosing voices

choose-voices = Choose and try voices
voices-for = Voices for { $name }
voices = Voices on this computer
    .help =
        Pick a voice to hear it at this child’s speed and volume. Your choice is saved at once.

        Voices belong to this computer, so the choice does not travel in a backup. More voices can be added in the system’s own settings.
which-voice = Which voice
word-voice = Word voice
    .about = Says the words to spell, their sentences, letter names and what the wren says.
    .usual = Wordwren’s natural voice
    .system = The lesson voice
    .sample = The rabbit is eating a carrot.
    .add = Add a Piper voice
    .kind = Piper voices
    .remove = Remove { $name }
    .missing = Wordwren’s natural voice is not on this computer, so the lesson voice speaks for it. To download it, run the command: wordwren fetch-voices
natural-voice-damaged = The voice { $name } cannot be used, so another speaks for it. Install or add it again. ({ $cause })
natural-voice-refused = That voice cannot be used
    .not-a-model = { $name } is not a Piper voice. Choose the file whose name ends in .onnx.
    .too-big = { $name } is over the limit of { $most } MB.
    .no-config = A Piper voice is two files. Put { $name }.json beside { $name }, and try again.
    .bad-config = { $name }.json does not describe a Piper voice.
    .not-english = { $name } is not an English voice.
    .not-copied = { $name } could not be copied into the data folder: { $cause }
    .changed = its file is cut short or damaged
    .stops = it stops each time that it is run
lesson-voice = Lesson voice
    .about = Says menus and the games’ questions, and anything that the word voice cannot.
    .usual = This computer’s usual voice
    .sample = Hello! Can you spell rabbit?
cue-voice = Cue voice
    .about = Names each choice as it lights up. It should be easy to tell from the lesson voice.
    .usual = The lesson voice, but higher
    .sample = g to l, m to r, Say again
cue-output = Where cues are heard
    .about = Cues can go to headphones while the lesson is heard aloud. They are then in the natural voice, since the computer’s own voices cannot be moved. A name that it does not know is said aloud.
    .usual = With everything else
    .gone = The chosen headphones are not plugged in, so cues are heard with everything else.
voice-in-use = In use: { $name }
voice-is-missing = the usual voice, because { $name } is no longer on this computer
hear-voice = Listen
find-a-voice = Find a voice
finding-voices = Looking for voices…
no-voice-matches = No voice has that in its name.

## Sounds and recording

sound-it-out = Sound out
sound-as-in = { $sound } as in { $word }
sounds = Sounds
    .about = Pick a sound to hear it with its key word. Vowels are blue. Listen before you rely on one, and record your own if it is unclear.
    .help =
        These are the 44 sounds of the class’s accent, with the vowels in blue. A child hears them in Sound out.

        Record starts at the sound that you picked last.
record = Record
    .word = Record the word
    .sentence = Record the sentence
recorder = Record your voice
    .help =
        Press Space and speak. Recording stops by itself when you do, and plays back what it heard, trimmed and at an even loudness.

        Press Space again to keep it and record the next, or R to take it again. Leaving a take keeps it too.
    .which = What to record
    .sentences = Sentences
    .no-sentences = No word in this list has a sentence yet.
    .place = { $number } of { $count }
    .level = Microphone level
    .ready = Press Space or Record, and then say it.
    .ready-for-sound = Press Space or Record, and say the sound alone. The key word is added for you.
    .opening = Opening the microphone…
    .listening = Speak now. It stops when you do.
    .heard = Space keeps this take. R takes it again.
    .is-kept = Your recording is saved, and is played in place of the voice.
    .no-microphone = No microphone could be opened. Plug one in, choose it in the computer’s sound settings, and allow Wordwren to use it.
    .silence = Nothing was heard. Check that the microphone is not muted, and speak closer to it.
    .stop = Stop
    .play = Play back
    .retake = Retake
    .discard = Throw away
    .keep = Keep
    .keep-and-go-on = Keep, and record the next

## Commands

say-no-voice = the natural voice is not on this computer; run wordwren fetch-voices, or name a Piper voice with --voice
say-damaged = the voice { $path } cannot be used: { $cause }
say-unknown = the sounds of “{ $word }” are not known, so nothing was written; check its spelling, or leave it out
say-bad-word = “{ $word }” cannot be said: { $cause }
say-not-a-folder = { $path } is a file, and --output needs a folder
fetch-voices = Downloading { $name }
    .done = The natural voices are in { $path }.
    .no-curl = The voices are downloaded with curl, which is not on this computer. Install it, and try again.
    .failed = { $address } could not be downloaded. Check the connection, and try again.
    .wrong = What came from { $address } is not the file that was expected, so it has not been kept.
