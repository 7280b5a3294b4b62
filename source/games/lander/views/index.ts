import {viewOf, type GameViews} from '../../../ui/view.js';
import type {Flight} from '../flight.js';
import {lander} from '../game.js';
import {live, turns} from '../screens/flight.js';
import {worlds} from '../screens/worlds.js';
import {FlightView, ReplayView} from './flight.js';
import {WorldsView} from './worlds.js';

export const views: GameViews<Flight> = {
  game: lander,
  screens: [viewOf(turns, FlightView), viewOf(live, FlightView), viewOf(worlds, WorldsView)],
  Replay: ReplayView,
};
