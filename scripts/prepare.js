import {execSync} from 'node:child_process';
import {existsSync} from 'node:fs';

// A global install from git runs this before the build tools have been installed.
if (!existsSync('node_modules/esbuild')) {
  execSync('npm ci --include=dev --ignore-scripts --global=false --location=project --prefix=.', {
    stdio: 'inherit',
  });
}
await import('./build.js');
