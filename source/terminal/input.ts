import {Decoder, type Input} from './decoder.js';

/** Milliseconds of silence after which the rest of something unfinished is not coming. */
const PATIENCE = {key: 150, sequence: 1500, paste: 10_000};
/** For a lone Esc, on a link that may cut an arrow in two. */
const SLOW_LINK_PATIENCE = 500;
/** An arrow, or any other key, without its Esc. Nobody types so much in one read. */
const REST_OF_KEY = /^(?:\[[\d;:<]*[A-DFHMmu~]|O[A-DFH])/;
/** Nobody types this many characters in one read: it is a paste that the terminal did not bracket. */
const PASTE_LENGTH = 500;
const PASTE_GAP = 100;
/** A held key repeats sooner than this, and a finger does not. */
const REPEAT_GAP = 90;
const [CTRL_C, ESC] = ['\u0003', '\u001B'];

type Sink = (chunk: string) => void;

const isTyping = (input: Input): boolean =>
  input.type === 'key' && (input.text !== undefined || ['enter', 'tab'].includes(input.name));

function decoding(deliver: (inputs: Input[]) => void): Sink {
  const decoder = new Decoder();
  const patience = {...PATIENCE};
  if (process.env['SSH_CONNECTION']) patience.key = SLOW_LINK_PATIENCE;
  let timer: NodeJS.Timeout | undefined;
  let pastingUntil = 0;
  let endedInEsc = false;
  return (chunk) => {
    clearTimeout(timer);
    // The way out stays open even in a paste that never ends.
    if (chunk === CTRL_C) decoder.flush();
    if (endedInEsc && REST_OF_KEY.test(chunk)) {
      patience.key = Math.max(patience.key, SLOW_LINK_PATIENCE);
      // Even if its Esc has been taken for a key, the `A` of an arrow is no letter.
      if (!decoder.waitingFor) decoder.push(ESC);
    }
    endedInEsc = chunk.endsWith(ESC);
    const inputs = decoder.push(chunk);
    // In the kitty protocol the Esc key is a whole sequence, so a lone Esc is the start of one.
    if (inputs.some(({type}) => type === 'reports-releases')) patience.key = PATIENCE.sequence;
    const {waitingFor} = decoder;
    if (waitingFor) timer = setTimeout(() => deliver(decoder.flush()), patience[waitingFor]);

    const now = performance.now();
    const isPaste = now < pastingUntil || inputs.filter(isTyping).length > PASTE_LENGTH;
    if (isPaste && inputs.some(isTyping)) pastingUntil = now + PASTE_GAP;
    deliver(isPaste ? inputs.filter((input) => !isTyping(input)) : inputs);
  };
}

/**
 * A held key is silent for half a second or more before it repeats, which passes for quiet.
 * So while `isWary`, the same key again waits a moment, and is dropped if a stream of it follows.
 */
function withoutHeldKeys(next: Sink, isWary: () => boolean): Sink {
  let last = '';
  let lastAt = 0;
  let waiting: NodeJS.Timeout | undefined;
  let isHeld = false;
  const release = () => {
    waiting = undefined;
    next(last);
  };
  return (chunk) => {
    const now = performance.now();
    // Over a slow link, several repeats can arrive as one.
    const isRepeat = now - lastAt < REPEAT_GAP && chunk.replaceAll(last, '') === '';
    lastAt = now;
    isHeld = isRepeat && (isHeld || waiting !== undefined);
    clearTimeout(waiting);
    if (isHeld) {
      waiting = undefined;
      return;
    }
    if (waiting) release();
    const isSuspect = chunk === last && isWary();
    last = chunk;
    if (isSuspect) waiting = setTimeout(release, REPEAT_GAP);
    else next(chunk);
  };
}

/** The one reader of the keyboard and mouse. Keys that arrive together are delivered together. */
export function readInput(
  stdin: NodeJS.ReadableStream,
  deliver: (inputs: Input[]) => void,
  isWary: () => boolean,
): void {
  stdin.setEncoding('utf8');
  stdin.on('data', withoutHeldKeys(decoding(deliver), isWary));
}
