import {clamp, range} from '../../../common/numbers.js';
import {cssOf, prepare} from '../../../web/canvas.js';

export interface Dial {
  /** The needle, from 0 to 1. */
  share: number;
  /** The part of the scale that is good. */
  zone: readonly [from: number, to: number];
}

const angleOf = (share: number): number => Math.PI * (0.75 + 1.5 * clamp(share, 0, 1));

export function drawDial(canvas: HTMLCanvasElement, {share, zone}: Dial, isMono: boolean): void {
  const {pen, width} = prepare(canvas);
  const radius = width * 0.44;
  pen.translate(width / 2, width / 2);
  const stroke = (colour: string, thickness: number, trace: () => void) => {
    Object.assign(pen, {strokeStyle: colour, lineWidth: thickness});
    pen.beginPath();
    trace();
    pen.stroke();
  };
  const spoke = (at: number, from: number, to: number) => {
    const [x, y] = [Math.cos(angleOf(at)) * radius, Math.sin(angleOf(at)) * radius];
    pen.moveTo(x * from, y * from);
    pen.lineTo(x * to, y * to);
  };

  stroke('#556', 2, () => pen.arc(0, 0, radius, 0, 2 * Math.PI));
  stroke(isMono ? '#fff' : cssOf('good'), 6, () =>
    pen.arc(0, 0, radius, angleOf(zone[0]), angleOf(zone[1])),
  );
  stroke('#9aa0b5', 1, () => range(11).forEach((tick) => spoke(tick / 10, 0.78, 0.9)));
  stroke(isMono ? '#fff' : cssOf('pink'), 3, () => spoke(share, -0.1, 0.85));
}
