no-speech = There is no speech on this computer, so words will not be said aloud.
sound-is-on = Sound is on.
sound-is-off = Sound is off.
