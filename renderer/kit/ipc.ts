import type { Announcements, Answer, Argument, Bridge, CallName } from '../../shared/protocol.ts';

const bridge = (globalThis as unknown as { gridcade: Bridge }).gridcade;
const announcements = new EventTarget();
bridge.listen((name, detail) => announcements.dispatchEvent(new CustomEvent(name, { detail })));

/** Main's refusal of a call. Left uncaught, it is shown as a notice. */
export class Refusal extends Error {}

export async function call<Name extends CallName>(
  name: Name,
  ...[argument]: undefined extends Argument<Name> ? [Argument<Name>?] : [Argument<Name>]
): Promise<Answer<Name>> {
  const reply = await bridge.call(name, argument);
  if ('error' in reply) throw new Refusal(reply.error);
  return reply.value as Answer<Name>;
}

/** Returns a function that stops listening. */
export function on<Name extends keyof Announcements>(
  name: Name,
  listener: (payload: Announcements[Name]) => void,
) {
  const unwrap = (event: Event) =>
    listener(((event as CustomEvent).detail ?? undefined) as Announcements[Name]);
  announcements.addEventListener(name, unwrap);
  return () => announcements.removeEventListener(name, unwrap);
}
