import {execFileSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {build} from 'esbuild';
import {appOptions, commandOptions} from './fast-start/options.js';
import {noticesFor} from './notices.js';

const common = {bundle: true, metafile: true, legalComments: 'none', logLevel: 'warning'};
const forNode = {...common, platform: 'node', format: 'esm', target: 'es2024', outdir: 'dist'};

rmSync('dist', {recursive: true, force: true});

const [command, app, library, page] = await Promise.all([
  build({...forNode, ...commandOptions}),
  build({...forNode, ...appOptions}),
  build({
    ...forNode,
    entryPoints: {index: 'source/index.ts', 'bot-worker': 'source/games/pig/bots/bot-worker.ts'},
  }),
  build({
    ...common,
    entryPoints: ['source/web/main.ts'],
    target: 'es2022',
    minify: true,
    write: false,
  }),
]);

const read = (name) => readFileSync(`source/web/${name}`, 'utf8');
const html = read('page.html')
  .replace(
    '<link rel="stylesheet" href="page.css" />',
    () => `<style>\n${read('page.css')}</style>`,
  )
  .replace('<script src="main.ts"></script>', () => `<script>${page.outputFiles[0].text}</script>`);
const pageNotices = noticesFor(page.metafile).replaceAll('--', '');
writeFileSync('dist/lander.html', pageNotices ? `${html}<!--\n${pageNotices}-->\n` : html);
writeFileSync(
  'dist/NOTICES.txt',
  noticesFor(command.metafile, app.metafile, library.metafile, page.metafile),
);

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.library.json'], {
  stdio: 'inherit',
});

// Each key visits a screen, so that its code is in the cache too.
writeFileSync('dist/app.cache', '');
const home = mkdtempSync(join(tmpdir(), 'pigsfly-'));
execFileSync(process.execPath, ['scripts/fast-start/save-cache.js'], {
  input: '2q',
  env: {
    ...process.env,
    TERM: 'xterm-256color',
    PIGSFLY_HOME: home,
    NODE_OPTIONS: '',
    INK_SCREEN_READER: '',
  },
});
rmSync(home, {recursive: true});
