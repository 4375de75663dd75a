## Sound, and the lack of it

no-speech = There is no speech on this computer just now, so words will not be said aloud.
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
setting-speech-by-ear = Play by ear
    .about = Every letter, row and button is named as it lights up, and the scan waits for the voice.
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
lesson-voice = Lesson voice
    .about = Says the words, questions and praise.
    .usual = This computer’s usual voice
    .sample = Hello! Can you spell rabbit?
cue-voice = Cue voice
    .about = Names each choice as it lights up. It should be easy to tell from the lesson voice.
    .usual = The lesson voice, but higher
    .sample = g to l, m to r, Say again
voice-in-use = In use: { $name }
voice-is-missing = the usual voice, because { $name } is no longer on this computer
hear-voice = Listen
find-a-voice = Find a voice
finding-voices = Looking for voices…
no-voice-matches = No voice has that in its name.
