const ARROWS: Record<string, [dx: number, dy: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

function focusable(): HTMLElement[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>('button:enabled, input, [tabindex]')].filter(
    (element) => element.tabIndex >= 0 && element.checkVisibility(),
  );
}

/** What Tab (1) and Shift+Tab (-1) do. */
export function focusNext(step: 1 | -1): void {
  const elements = focusable();
  elements.at((elements.indexOf(document.activeElement as HTMLElement) + step) % elements.length)?.focus();
}

/** Moves the focus to the nearest control in an arrow key's direction. Returns whether it was an arrow. */
export function focusTowards(name: string): boolean {
  const arrow = ARROWS[name];
  if (!arrow) return false;
  const [dx, dy] = arrow;
  const from = (document.activeElement ?? document.body).getBoundingClientRect();
  const distanceTo = (element: HTMLElement) => {
    const to = element.getBoundingClientRect();
    const gapX = Math.max(to.left - from.right, from.left - to.right);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
    const [along, across] = dx ? [gapX, gapY] : [gapY, gapX];
    if (along < -1 || (to.x - from.x) * dx + (to.y - from.y) * dy <= 0) return Infinity;
    return along + (dx ? 10 : 0.1) * Math.max(0, across);
  };
  const ahead = focusable().filter((element) => distanceTo(element) < Infinity);
  ahead.sort((a, b) => distanceTo(a) - distanceTo(b))[0]?.focus();
  return true;
}
