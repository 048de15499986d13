import { settings } from './settings.ts';
import { schedule, type Sound } from './sound.ts';

/** A running audio context costs CPU even in silence. */
const REST_AFTER_MS = 2500;

let speaker: { audio: AudioContext; volume: GainNode } | undefined;
let resting: number | undefined;

function openSpeaker() {
  const audio = new AudioContext();
  const volume = new GainNode(audio);
  // Sounds that overlap would otherwise clip.
  volume
    .connect(new DynamicsCompressorNode(audio, { threshold: -6, knee: 4, ratio: 20 }))
    .connect(audio.destination);
  return { audio, volume };
}

function sound(played: Sound, pitch: number): void {
  const { audio, volume } = (speaker ??= openSpeaker());
  volume.gain.value = settings.value.volume ** 2;
  // With no audio device the context never runs, and play goes on in silence.
  audio.resume().then(
    () => schedule(audio, volume, played, pitch),
    () => {},
  );
  clearTimeout(resting);
  resting = setTimeout(() => audio.suspend().catch(() => {}), REST_AFTER_MS);
}

/** `pitch` multiplies every frequency. */
export function playSound(played: Sound, pitch = 1): void {
  if (settings.value.muted || settings.value.volume === 0) return;
  if (speaker) sound(played, pitch);
  // Opening the device can take a few frames, so the picture goes first.
  else requestAnimationFrame(() => setTimeout(sound, 0, played, pitch));
}
