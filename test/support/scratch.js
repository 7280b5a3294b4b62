import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'pigsfly-'));
  process.env.PIGSFLY_SCRATCH = folder;
  return () => rmSync(folder, {recursive: true, force: true, maxRetries: 3});
}
