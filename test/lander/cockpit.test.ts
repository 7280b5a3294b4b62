import {describe, expect, test} from 'vitest';
import {adviceFor, NO_CALLS} from '../../source/games/lander/coach.js';
import {isBurning, newCockpit, operate} from '../../source/games/lander/cockpit.js';
import {advance, runsOf} from '../../source/games/lander/flight.js';
import {finish} from '../../source/common/task.js';
import {pointOfNoReturn} from '../../source/games/lander/par.js';
import {WORLDS} from '../../source/games/lander/worlds.js';
import {flightOn, par} from '../support/games.js';

const TICK = {type: 'tick'};
const started = (world) => operate(newCockpit(flightOn(world, 0.02)), {type: 'start'}, 0);
const after = (start, events) =>
  events.reduce((cockpit, [now, action]) => operate(cockpit, action, now), start);

describe('real time', () => {
  test('does not depend on the frame rate', () => {
    const at = (frameTime) =>
      after(
        started(),
        Array.from({length: 3000 / frameTime}, (_, frame) => [(frame + 1) * frameTime, TICK]),
      );
    expect(at(10).flight.steps).toBe(150);
    expect(at(300).flight).toEqual(at(10).flight);
  });

  test('burns from a press to its release', () => {
    const {flight} = after(started(), [
      [100, {type: 'press', holder: 'pointer'}],
      [300, {type: 'release', holder: 'pointer'}],
      [400, TICK],
    ]);
    expect(runsOf(flight)).toEqual([
      {burn: false, steps: 5},
      {burn: true, steps: 10},
      {burn: false, steps: 5},
    ]);
  });

  test('a long stall pauses the flight where it was, with the engine off', () => {
    const cockpit = after(started(), [
      [100, {type: 'press', holder: 'switch'}],
      [60_000, TICK],
    ]);
    expect([cockpit.phase, cockpit.flight.steps, isBurning(cockpit)]).toEqual(['paused', 5, false]);
  });
});

describe('the coach', () => {
  /** A pilot who reads the coach every 10 ms, and does as it says `delay` later. */
  function followCoach(world, delay) {
    let cockpit = started(world);
    const heard = [];
    for (let now = 0; !cockpit.flight.outcome; now += 10) {
      cockpit = operate(cockpit, TICK, now);
      heard.push(adviceFor(cockpit.flight, cockpit.calls, false).call);
      const burns = heard.at(-1 - delay / 10) === 'burn';
      cockpit = operate(cockpit, {type: burns ? 'press' : 'release', holder: 'pointer'}, now);
    }
    return cockpit.flight.outcome;
  }

  test.each(Object.keys(WORLDS))('lands a pilot who is 250 ms late on %s', (id) => {
    expect(followCoach(WORLDS[id], 250)).toBe('landed');
  });

  test.each(['classic', 'ceres', 'europa', 'moon'])(
    'lands quicker and slower pilots on %s',
    (id) => {
      expect([0, 120, 400].map((delay) => followCoach(WORLDS[id], delay))).toEqual([
        'landed',
        'landed',
        'landed',
      ]);
    },
  );

  test('counts down, and says when it is too late', () => {
    const start = flightOn({}, 0.02);
    const noReturn = finish(pointOfNoReturn(start, false));
    const fallen = (steps) => advance(start, {burn: false, steps});
    const at = (steps) => adviceFor(fallen(steps), NO_CALLS, steps >= noReturn);
    expect([noReturn - 1, noReturn].map((steps) => !par(fallen(steps)))).toEqual([false, true]);
    expect(at(0).seconds - at(500).seconds).toBeCloseTo(10, 1);
    expect(at(900)).toEqual({call: 'too late'});
  });
});
