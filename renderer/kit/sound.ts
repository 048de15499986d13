export interface Note {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth';
  hz: number;
  /** Glides there over the note. */
  toHz?: number;
  ms: number;
  /** Milliseconds after the sound starts. */
  at?: number;
}

/** Loudness is evened out when a sound is played, so a sound says only whether it is `soft`, like a footstep. */
export interface Sound {
  notes: readonly Note[];
  soft?: boolean;
}

/** Notes one after another. */
export function melody(wave: Note['wave'], pitches: readonly number[], stepMs: number): Sound {
  return { notes: pitches.map((hz, index) => ({ wave, hz, at: index * stepMs, ms: stepMs * 1.8 })) };
}

const WAVE_RMS = { sine: 0.707, triangle: 0.577, square: 0.85, sawtooth: 0.49 };
const ATTACK_SECONDS = 0.005;
const LOUDNESS = 0.16;

export function schedule(
  audio: BaseAudioContext,
  output: AudioNode,
  { notes, soft }: Sound,
  pitch = 1,
): void {
  const startsAt = ({ at = 0 }: Note) => at;
  const chord = Math.max(
    ...notes.map((note) => notes.filter((other) => startsAt(other) === startsAt(note)).length),
  );
  for (const note of notes) {
    const start = audio.currentTime + startsAt(note) / 1000;
    const end = start + ATTACK_SECONDS + note.ms / 1000;
    const oscillator = new OscillatorNode(audio, { type: note.wave });
    oscillator.frequency.setValueAtTime(note.hz * pitch, start);
    oscillator.frequency.exponentialRampToValueAtTime((note.toHz ?? note.hz) * pitch, end);
    // Both ends of the envelope are at zero, or the speaker clicks.
    const envelope = new GainNode(audio, { gain: 0 });
    const peak = (LOUDNESS * (soft ? 0.4 : 1)) / WAVE_RMS[note.wave] / Math.sqrt(chord);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(peak, start + ATTACK_SECONDS);
    envelope.gain.linearRampToValueAtTime(0, end);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
