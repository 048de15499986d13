// Bundled and run inside a page, where Web Audio is.
import { schedule } from '../../renderer/kit/sound.ts';

const RATE = 44_100;
const WINDOW = Math.round(0.03 * RATE);

async function measure(sound) {
  const seconds = Math.max(...sound.notes.map(({ at = 0, ms }) => at + ms)) / 1000 + 0.1;
  const audio = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  schedule(audio, audio.destination, sound);
  const samples = (await audio.startRendering()).getChannelData(0);
  const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const last = samples.findLastIndex((sample) => sample !== 0);
  const first = samples.findIndex((sample) => sample !== 0);
  let [energy, loudest] = [0, 0];
  for (const [index, sample] of samples.entries()) {
    energy += sample ** 2 - (samples[index - WINDOW] ?? 0) ** 2;
    loudest = Math.max(loudest, energy);
  }
  return {
    soft: Boolean(sound.soft),
    peak: peakOf(samples),
    edge: Math.max(peakOf(samples.subarray(first, first + 4)), peakOf(samples.subarray(last - 4))),
    decibels: 10 * Math.log10(loudest / WINDOW),
  };
}

export async function measureAll() {
  const lists = import.meta.glob('../../renderer/**/sounds.ts', { eager: true, import: 'sounds' });
  const named = Object.entries(lists).flatMap(([path, sounds]) =>
    Object.entries(sounds).map(([name, sound]) => [`${path.split('/').at(-2)} ${name}`, sound]),
  );
  return Promise.all(named.map(async ([name, sound]) => ({ name, ...(await measure(sound)) })));
}
