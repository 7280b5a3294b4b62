import {TONES, type Tone} from '../drawing/theme.js';

/** Matches a canvas to its size on the page, clears it, and lets it be drawn in CSS pixels. */
export function prepare(canvas: HTMLCanvasElement) {
  const {clientWidth: width, clientHeight: height} = canvas;
  const pen = canvas.getContext('2d')!;
  const [across, down] = [
    Math.round(width * devicePixelRatio),
    Math.round(height * devicePixelRatio),
  ];
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, {width: across, height: down});
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return {pen, width, height};
}

/** The colour of a tone of the terminal's theme, from its place among the 256. */
export function cssOf(tone: Tone): string {
  const index = TONES[tone][1];
  const level = (place: number) => {
    if (index >= 232) return 8 + (index - 232) * 10;
    const step = Math.floor((index - 16) / place) % 6;
    return step === 0 ? 0 : 55 + step * 40;
  };
  return `rgb(${level(36)} ${level(6)} ${level(1)})`;
}
