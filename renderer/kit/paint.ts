export type Pen = CanvasRenderingContext2D;

/** Rounds CSS pixels down to whole device pixels, which keeps edges sharp at a fractional scale. */
export function snapTo(resolution: number): (pixels: number) => number {
  return (pixels) => Math.floor(pixels * resolution) / resolution;
}

/** `path` is SVG path data. */
export function fillPath(pen: Pen, fill: Pen['fillStyle'], path: string): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
}

export function strokePath(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}
