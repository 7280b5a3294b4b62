import {range} from '../../../common/numbers.js';
import {seededRandom} from '../../../common/random.js';
import {paletteOf} from '../palette.js';
import {format} from '../decimal.js';
import {altitudeOf, type Flight} from '../flight.js';
import {liftOf} from '../scene/camera.js';
import {cssOf, prepare} from '../../../web/canvas.js';
import {CRAFT_HEIGHT, drawCraft} from './craft.js';

export interface Sights {
  flight: Flight;
  isBurning: boolean;
  isMono: boolean;
  /** From 0 at touchdown to 1 when all has settled. */
  aftermath: number;
  ghost: Flight | undefined;
  marker: number | undefined;
}

type Stage = ReturnType<typeof prepare> & {floor: number; unit: number};

function drawSky({pen, width, floor}: Stage, {flight, isMono}: Sights): void {
  const glow = pen.createLinearGradient(0, floor * 0.3, 0, floor * 3.5);
  glow.addColorStop(0, '#080a14');
  glow.addColorStop(1, cssOf(paletteOf(flight.setup.world).ground));
  pen.fillStyle = isMono ? '#000' : glow;
  pen.fillRect(0, 0, width, floor * 2);
  const random = seededRandom('stars');
  pen.fillStyle = '#fff';
  for (const star of range(70)) {
    const size = star % 7 === 0 ? 2 : 1;
    pen.fillRect((random(0, 999) / 1000) * width, (random(0, 999) / 1000) * floor, size, size);
  }
}

function drawGround({pen, width, height, floor, unit}: Stage, {flight, isMono}: Sights): void {
  const pad = unit * 15;
  pen.beginPath();
  pen.moveTo(-5, height + 5);
  for (let x = -5; x <= width + 10; x += 5) {
    const roughness = Math.min(1, Math.max(0, Math.abs(x - width / 2) - pad) / 90);
    pen.lineTo(x, floor - roughness * unit * (Math.sin(x / 47) * 3 + Math.sin(x / 19) + 4));
  }
  pen.lineTo(width + 10, height + 5);
  Object.assign(pen, {strokeStyle: '#fff', lineWidth: 1.5});
  pen.fillStyle = isMono ? '#000' : cssOf(paletteOf(flight.setup.world).ground);
  pen.fill();
  if (isMono) pen.stroke();
  pen.fillStyle = isMono ? '#fff' : cssOf('gold');
  pen.fillRect(width / 2 - pad, floor, pad * 2, unit * 1.2);
}

/** Dust that rolls away and fades, or debris that flies and falls. */
function drawAftermath(
  {pen, width, floor, unit}: Stage,
  {flight, isMono, aftermath}: Sights,
): void {
  const random = seededRandom('aftermath');
  const isWreck = flight.outcome === 'crashed';
  pen.globalAlpha = isWreck ? 1 : 0.5 * (1 - aftermath);
  for (const piece of range(36)) {
    const progress = Math.min(1, (aftermath * 100) / random(50, 100));
    const x = width / 2 + random(-45, 45) * unit * Math.sqrt(progress);
    const rise = isWreck ? random(5, 160) * progress * (1 - progress) : random(0, 5) * progress;
    const size = unit * (isWreck ? random(5, 14) / 10 : 1 + 2 * progress);
    pen.fillStyle = isMono
      ? '#fff'
      : cssOf(isWreck ? (['flame', 'gold', 'silver'] as const)[piece % 3]! : 'silver');
    pen.beginPath();
    pen.arc(x, floor - size - rise * unit, size, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.globalAlpha = 1;
}

export function drawScene(canvas: HTMLCanvasElement, sights: Sights): void {
  const {flight, isBurning, isMono, ghost, marker} = sights;
  const {pen, width, height} = prepare(canvas);
  const unit = Math.min(width / 110, height / 130);
  const floor = height - unit * 4 - 24;
  const stage = {pen, width, height, floor, unit};
  const top = altitudeOf(flight, flight.start);
  const yOf = (altitude: number) =>
    floor - liftOf(altitude, top) * (floor - (CRAFT_HEIGHT + 2) * unit);
  const place = (x: number, altitude: number, opacity: number, flame: number) => {
    pen.save();
    pen.globalAlpha = opacity;
    pen.translate(x, yOf(altitude));
    pen.scale(unit, unit);
    drawCraft(pen, isMono, flame);
    pen.restore();
  };

  drawSky(stage, sights);
  pen.font = '14px ui-monospace, monospace';
  if (marker !== undefined) {
    pen.fillText('burn', width / 2 - unit * 40, yOf(marker) - 5);
    pen.fillRect(width / 2 - unit * 40, yOf(marker), unit * 26, 1);
  }
  if (ghost) {
    pen.fillText('par', width / 2 + unit * 38, yOf(altitudeOf(ghost)) - unit * 8);
    place(width / 2 + unit * 28, altitudeOf(ghost), 0.35, 0);
  }
  if (yOf(altitudeOf(flight)) < 0)
    pen.fillText(`^ ${format(flight.craft.height)}`, width / 2 - 20, 20);
  const flame = isBurning ? 11 + (flight.steps % 3) * 1.5 : 0;
  if (flight.outcome !== 'crashed') place(width / 2, altitudeOf(flight), 1, flame);
  drawGround(stage, sights);
  if (flight.outcome) drawAftermath(stage, sights);
}
