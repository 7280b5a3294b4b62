import {dailyGame, dailyOf} from '../records/daily.js';
import {startFlight, startPig} from '../records/presets.js';
import {
  again,
  branch,
  isFinished,
  withComputers,
  type Origin,
  type Recording,
} from '../records/recording.js';
import type {AppState} from './app-state.js';
import {openFlight} from './lander/flight-state.js';
import {openHelp} from './menus/help.js';
import {openOpponents} from './menus/opponents.js';
import {openWorlds} from './menus/worlds.js';
import {openPig} from './pig/pig-state.js';
import {openReview} from './pig/review-screen.js';
import {openReplay} from './replay.js';
import type {Route} from './routes.js';
import {commonKeys, SCREEN_TYPES, type Screen} from './screens.js';

export interface Sources {
  origin(): Origin;
  load(id: string): Recording | undefined;
}

function helpOn(screen: Screen): Screen {
  const {pig, turns, live} = SCREEN_TYPES;
  const own = SCREEN_TYPES[screen.kind];
  const games = screen.kind === 'home' ? [pig, turns, live] : [];
  return openHelp([...games, {topic: own.topic, keys: [...own.keys, ...commonKeys(screen)]}]);
}

/** The screen that a route leads to, or why there is none. */
export function screenFor(route: Route, state: AppState, sources: Sources): Screen | string {
  const {settings, presets, stable} = state;
  const play = (recording: Recording, tally?: readonly [number, number]) => {
    if (recording.kind === 'lander') return openFlight(recording, state);
    if (stable.missing(recording.game.setup)) return openOpponents(state, recording);
    return stable.endless(recording.game.setup) ?? openPig(recording, state, tally);
  };

  switch (route.to) {
    case 'pig-menu':
      return {kind: 'home', cursor: 0, isPigOnly: true};
    case 'help':
      return helpOn(state.screen);
    case 'history':
    case 'stats':
    case 'daily':
    case 'options':
      return {kind: route.to, cursor: 0};
    case 'opponents':
      return openOpponents(state);
    case 'worlds':
      return openWorlds(state, route.thenFly);
    case 'new-pig':
      return play(startPig(sources.origin(), route.mode, settings, presets));
    case 'new-flight':
      return play(startFlight(sources.origin(), route.live, settings, presets));
    case 'daily-game': {
      const daily = dailyOf(state.summaries, state.today);
      const attempt = daily[route.part];
      const begun = attempt?.finished === false ? sources.load(attempt.id) : undefined;
      return play(begun ?? dailyGame(sources.origin(), daily, route.part, settings.names));
    }
    case 'saved': {
      const recording = sources.load(route.id);
      return recording
        ? screenFor({to: route.use, recording}, state, sources)
        : 'That game can no longer be opened.';
    }
    case 'game':
      return play(route.recording);
    case 'again':
      return play(again(sources.origin(), route.recording), route.tally);
    case 'branch': {
      const fresh = branch(sources.origin(), route.recording);
      const {computers} = presets;
      return play(fresh.kind === 'pig' && computers ? withComputers(fresh, computers) : fresh);
    }
    case 'replay':
      return openReplay(route.recording, state);
    case 'review': {
      const {recording} = route;
      if (recording.kind === 'pig') return openReview(recording);
      return isFinished(recording)
        ? openFlight(recording, state)
        : 'A flight has a debrief once it has ended.';
    }
  }
}
