export interface Key {
  type: 'key';
  /** A lower-case character, or a word such as `enter`, `up`, `mouse` or `ctrl+c`. */
  name: string;
  phase: 'press' | 'repeat' | 'release';
  /** What it types, if anything. */
  text?: string;
}

export type Input = Key | {type: 'blur'} | {type: 'reports-releases'};

const ESC = '\u001B';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** No real sequence is longer, so the middle of an unfinished one need not be kept. */
const LONGEST = 256;

// In order: an old-style mouse report, a Linux console function key, a control sequence,
// a keypad key, a reply in a string, and a letter with Alt.
const SEQUENCE =
  /\u001B(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|[\]P_^X][^\0-\u001F]*(?:\u0007|\u001B\\)|[A-NQ-WYZa-z])/y;
const UNFINISHED =
  /\u001B(?:\[M[^]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]P_^X][^\0-\u001F]*\u001B?)?$/y;
const BROKEN = /\u001B(?:\[\[?[0-?]*[ -/]*|O[\d;]*|[\]P_^X][^\0-\u001F]*)/y;

const FINALS: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
};

const TILDES: Record<string, string> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
};

const CODES: Record<number, string> = {
  3: 'ctrl+c',
  8: 'backspace',
  10: 'enter',
  13: 'enter',
  26: 'ctrl+z',
  27: 'escape',
  32: 'space',
  127: 'backspace',
  // The keypad, in the kitty protocol.
  57414: 'enter',
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
};

const PHASES = ['press', 'repeat', 'release'] as const;
const [SHIFT, CONTROL, LOCKS] = [1, 4, 64 | 128];

const isTypable = (code: number): boolean =>
  code >= 32 &&
  code <= 0x10ffff &&
  !(code >= 127 && code < 160) &&
  !(code >= 0xd800 && code < 0xf900);

const key = (name: string | undefined, phase: Key['phase'] = 'press', text?: string): Input[] =>
  name ? [{type: 'key', name, phase, text}] : [];

function characterKey(code: number, phase?: Key['phase']): Input[] {
  const text = isTypable(code) ? String.fromCodePoint(code) : undefined;
  return key(CODES[code] ?? text?.toLowerCase(), phase, text);
}

/** The low bits name the button; higher ones mean motion or the wheel, which are ignored. */
const mouse = (button: number, isDown: boolean): Input[] =>
  button < 32 ? key('mouse', isDown ? 'press' : 'release') : [];

function controlSequence(parameters: string, final: string): Input[] {
  if (parameters.startsWith('<')) {
    return /m/i.test(final) ? mouse(parseInt(parameters.slice(1)), final === 'M') : [];
  }
  if (parameters.startsWith('?')) {
    return final === 'u' && Number(parameters.slice(1)) & 2 ? [{type: 'reports-releases'}] : [];
  }
  if (final === 'O') return parameters === '' ? [{type: 'blur'}] : [];

  const [[code = 1, shifted, latin] = [], [mask = 1, kind = 1] = [], [typed] = []] = parameters
    .split(';')
    .map((field) => field.split(':').map((part) => (part === '' ? undefined : Number(part))));
  const phase = PHASES[kind - 1];
  const modifiers = (mask - 1) & ~LOCKS;
  if (!phase) return [];
  // A release counts whatever is held with it, or the engine could stay on.
  if (modifiers & ~SHIFT && phase !== 'release') {
    const isControl = final === 'u' && modifiers === CONTROL;
    const name = {99: 'ctrl+c', 122: 'ctrl+z'}[latin ?? code];
    return isControl ? key(name, phase) : [];
  }
  if (final === 'u')
    return characterKey(typed ?? (modifiers & SHIFT ? shifted : undefined) ?? code, phase);
  return key(final === '~' ? TILDES[code] : code === 1 ? FINALS[final] : undefined, phase);
}

function interpret(sequence: string): Input[] {
  const final = sequence.at(-1)!;
  if (sequence.startsWith('[M', 1)) {
    const button = sequence.charCodeAt(3) - 32;
    return mouse(button, (button & 3) !== 3);
  }
  if (sequence[1] === 'O') return key(final === 'M' ? 'enter' : FINALS[final]);
  const isControl = sequence[1] === '[' && sequence[2] !== '[';
  return isControl ? controlSequence(sequence.slice(2, -1), final) : [];
}

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

/** Turns what a terminal sends into inputs, however it is split across reads. */
export class Decoder {
  #rest = '';
  /** The start of the paste that is coming in. */
  #paste: string | undefined;
  #afterReturn = false;

  /** What it holds back until more arrives, or until `flush` says that no more will. */
  get waitingFor(): 'key' | 'sequence' | 'paste' | undefined {
    if (this.#paste !== undefined) return 'paste';
    if (this.#rest === '') return undefined;
    // Esc itself, or Alt with a character that also opens a reply.
    return /^\u001B[\]P_^X]?$/.test(this.#rest) ? 'key' : 'sequence';
  }

  push(chunk: string): Input[] {
    const text = this.#rest + chunk;
    const inputs: Input[] = [];
    this.#rest = '';
    for (let index = 0; index < text.length;) {
      if (this.#paste !== undefined) index = this.#readPaste(text, index, inputs);
      else if (text[index] === ESC) index += this.#readEscape(text, index, inputs);
      else index += this.#readCharacter(text.codePointAt(index)!, inputs);
    }
    return inputs;
  }

  flush(): Input[] {
    const inputs = this.waitingFor === 'key' && this.#rest === ESC ? key('escape') : [];
    this.#rest = '';
    this.#paste = undefined;
    return inputs;
  }

  /** A whole paste is one key, which only a text field answers to. */
  #readPaste(text: string, index: number, inputs: Input[]): number {
    const end = text.indexOf(PASTE_END, index);
    const upTo = end < 0 ? Math.max(index, text.length - PASTE_END.length) : end;
    const pasted = `${this.#paste}${text.slice(index, upTo)}`.slice(0, LONGEST);
    this.#paste = end < 0 ? pasted : undefined;
    if (end < 0) this.#rest = text.slice(upTo);
    else inputs.push(...key('paste', 'press', pasted));
    return end < 0 ? text.length : end + PASTE_END.length;
  }

  #readEscape(text: string, index: number, inputs: Input[]): number {
    this.#afterReturn = false;
    const sequence = matchAt(SEQUENCE, text, index);
    if (sequence) {
      if (sequence === PASTE_START) this.#paste = '';
      if (sequence.length < LONGEST) inputs.push(...interpret(sequence));
      return sequence.length;
    }
    const start = matchAt(UNFINISHED, text, index);
    if (start) {
      this.#rest = start.length > LONGEST ? start.slice(0, LONGEST) + start.at(-1) : start;
      return start.length;
    }
    const broken = matchAt(BROKEN, text, index);
    if (!broken) inputs.push(...key('escape'));
    return broken?.length ?? 1;
  }

  #readCharacter(code: number, inputs: Input[]): number {
    if (code !== 10 || !this.#afterReturn) inputs.push(...characterKey(code));
    this.#afterReturn = code === 13;
    return code > 0xffff ? 2 : 1;
  }
}
