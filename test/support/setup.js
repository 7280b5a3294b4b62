import fc from 'fast-check';
import {afterAll} from 'vitest';
import {closeTerminals} from './terminal.js';

fc.configureGlobal({seed: 20_261_225});
afterAll(closeTerminals);
