import {cssOf} from '../../../web/canvas.js';

// In units of a twentieth of the craft's width, with its feet at the origin and up negative.
const PARTS = [
  {path: 'M-5-7L-9 0M5-7L9 0M-4-4L-8-2M4-4L8-2M-10.5 0h3M7.5 0h3M3-16l2-3', fill: undefined},
  {path: 'M-1.2-4h2.4l1 2.4h-4.4z', fill: 'muted'},
  {path: 'M-6-9h12v4l-1 1h-10l-1-1z', fill: 'gold'},
  {path: 'M-5-9v-4l2-3.5h6l2 3.5v4z', fill: 'silver'},
  {path: 'M-3.4-14h2.4v2.4zM3.4-14h-2.4v2.4z', fill: 'rival'},
] as const;

export const CRAFT_HEIGHT = 19;

/** Filled in the apollo skin, and in outline in mono. A flame's length is in the same units. */
export function drawCraft(pen: CanvasRenderingContext2D, isMono: boolean, flame: number): void {
  Object.assign(pen, {
    lineWidth: 0.45,
    lineJoin: 'round',
    strokeStyle: isMono ? '#fff' : '#d8dbe6',
  });
  for (const [size, tone] of flame > 0
    ? ([
        [1, 'flame'],
        [0.55, 'gold'],
      ] as const)
    : []) {
    const tongue = new Path2D(
      `M${-2.2 * size}-1.6Q${-3 * size} 2 0 ${flame * size}Q${3 * size} 2 ${2.2 * size}-1.6z`,
    );
    pen.fillStyle = cssOf(tone);
    if (isMono) pen.stroke(tongue);
    else pen.fill(tongue);
  }
  for (const {path, fill} of PARTS) {
    pen.fillStyle = isMono || !fill ? '#000' : cssOf(fill);
    if (fill) pen.fill(new Path2D(path));
    if (isMono || !fill) pen.stroke(new Path2D(path));
  }
}
