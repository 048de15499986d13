import type { Palette } from '../../kit/theme.ts';

export const accent: keyof Palette = 'green';

const TAIL = 'M132 171.5L40 177.5a2.5 2.5 0 0 0 0 5L132 188.5z';
const BODY =
  'M131 180H144a12 12 0 0 0 12-12V144a12 12 0 0 0-12-12H72a12 12 0 0 1-12-12V72a12 12 0 0 1 12-12H192a12 12 0 0 1 12 12V144a12 12 0 0 0 12 12H264a12 12 0 0 0 12-12V104';

export default function Poster() {
  return (
    <svg viewBox="0 0 360 216" aria-hidden="true">
      <defs>
        <pattern id="snake-floor" width="48" height="48" patternUnits="userSpaceOnUse">
          <path d="M0 0h24v24H0zM24 24h24v24H24z" fill="var(--chequer)" />
        </pattern>
        <linearGradient id="snake-skin" x1="60" x2="276" gradientUnits="userSpaceOnUse">
          <stop stop-color="var(--teal)" />
          <stop offset="1" stop-color="var(--green)" />
        </linearGradient>
        <radialGradient id="snake-glow">
          <stop stop-color="var(--danger)" stop-opacity="0.4" />
          <stop offset="1" stop-color="var(--danger)" stop-opacity="0" />
        </radialGradient>
      </defs>
      {/* Past the view box, so that it fills a card of any shape. */}
      <rect x="-360" y="-216" width="1080" height="648" fill="url(#snake-floor)" />
      <g fill="url(#snake-skin)">
        <path d={TAIL} />
        <path d={BODY} fill="none" stroke="url(#snake-skin)" stroke-width="17" />
        <ellipse cx="204" cy="108" rx="11.5" ry="17" />
      </g>
      <path
        d={`M60 180H131${BODY.slice(BODY.indexOf('H'))}`}
        fill="none"
        stroke="white"
        stroke-opacity="0.45"
        stroke-width="5"
        stroke-linecap="round"
        stroke-dasharray="1 17"
      />
      <g transform="translate(276 104)">
        <path
          d="M0-10v-9l-2.5-3.5M0-19l2.5-3.5"
          fill="none"
          stroke="var(--danger)"
          stroke-width="1.6"
          stroke-linecap="round"
        />
        <ellipse rx="11.5" ry="13" fill="var(--green)" />
        {[-6, 6].map((x) => (
          <g key={x}>
            <circle cx={x} r="4.6" fill="white" stroke="black" stroke-opacity="0.3" />
            <circle cx={x} cy="-1.6" r="2.4" fill="black" />
          </g>
        ))}
      </g>
      <g transform="translate(276 36) scale(0.27)">
        <circle r="90" fill="url(#snake-glow)" />
        <path
          d="M0-24C20-38 40-22 38 2C36 28 18 44 0 37C-18 44-36 28-38 2C-40-22-20-38 0-24z"
          fill="var(--danger)"
        />
        <path d="M0-26q4-24 27-23q-3 22-27 23z" fill="var(--green)" />
        <ellipse cx="-19" cy="-6" rx="5" ry="9" fill="white" opacity="0.7" />
      </g>
    </svg>
  );
}
