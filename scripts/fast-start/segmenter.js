import {isSimple} from '../../source/drawing/theme.js';

// Spelled this way so that the build's replacement of the usual name does not apply to it.
const {Segmenter} = Intl;

/** Starts the real segmenter, which is slow to make and to run, only for text that needs it. */
export class LazySegmenter {
  #arguments;
  #real;

  constructor(...parameters) {
    this.#arguments = parameters;
  }

  segment(input) {
    if (
      isSimple(input) &&
      !input.includes('\r') &&
      (this.#arguments[1]?.granularity ?? 'grapheme') === 'grapheme'
    ) {
      const segments = [];
      for (let index = 0; index < input.length; index++) {
        segments.push({segment: input[index], index, input});
      }
      return Object.assign(segments, {containing: (index = 0) => segments[index]});
    }
    this.#real ??= new Segmenter(...this.#arguments);
    return this.#real.segment(input);
  }
}
