import {dailyGame, dailyOf} from '../engine/daily.js';
import {startFlight, startPig} from '../records/presets.js';
import {
  again,
  branch,
  isFinished,
  withComputers,
  type Identity,
  type Recording,
} from '../engine/recording.js';
import type {AppState} from '../app/state.js';
import {openFlight} from '../games/lander/screens/flight-state.js';
import {openHelp} from './menus/help.js';
import {openOpponents} from '../games/pig/views/opponents.js';
import {openWorlds} from '../games/lander/views/worlds.js';
import {openPig} from '../games/pig/screens/play-state.js';
import {openReview} from '../games/pig/views/review.js';
import {openReplay} from './replay.js';
import type {Route} from './routes.js';
import {commonKeys, SCREEN_TYPES, type Screen} from './screens.js';

export interface Sources {
  identity(): Identity;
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
  const {settings, presets, roster} = state;
  const play = (recording: Recording, tally?: readonly [number, number]) => {
    if (recording.kind === 'lander') return openFlight(recording, state);
    if (roster.missing(recording.game.setup)) return openOpponents(state, recording);
    return roster.endless(recording.game.setup) ?? openPig(recording, state, tally);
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
      return play(startPig(sources.identity(), route.mode, settings, presets));
    case 'new-flight':
      return play(startFlight(sources.identity(), route.live, settings, presets));
    case 'daily-game': {
      const daily = dailyOf(state.summaries, state.today);
      const attempt = daily[route.part];
      const begun = attempt?.finished === false ? sources.load(attempt.id) : undefined;
      return play(begun ?? dailyGame(sources.identity(), daily, route.part, settings.names));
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
      return play(again(sources.identity(), route.recording), route.tally);
    case 'branch': {
      const fresh = branch(sources.identity(), route.recording);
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
