// Makes all of media/ from the built command. Needs vhs, ttyd, ffmpeg and Chromium on the PATH.
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {CLI, run, scratchFolder} from '../test/support/command.js';

const TAPE = `
Output media/play.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LineHeight 1
Set LetterSpacing 0
Set Width 850
Set Height 490
Set Padding 12
Set Framerate 20
Set TypingSpeed 0

Hide
Type 'node "$PIGSFLY" --goal 40 --world moon --computer optimal --dice 5,6,4,6,6,5,4,1,6,4,5,6'
Enter
Wait+Screen /quit/
Show
Sleep 1.5s
Down
Sleep 700ms
Enter
Sleep 900ms
Type "c"
Type@800ms "rrr"
Type "h"
Wait+Screen /PIG!/
Wait+Screen /Turn score 6/
Sleep 600ms
Type@800ms "rr"
Screenshot media/pig.png
Sleep 300ms
Type@800ms "r"
Type "h"
Sleep 1.5s
Type "v"
Sleep 2.5s
Escape
Sleep 200ms
Escape
Sleep 500ms
Type "5"
Sleep 1.2s
Type "a"
Enter
Sleep 9s
Screenshot media/lander.png
Wait+Screen /Grade/
Sleep 3s
`;

const home = scratchFolder();
writeFileSync(join(home, 'play.tape'), TAPE);
execFileSync('vhs', [join(home, 'play.tape')], {
  stdio: ['ignore', 'ignore', 'inherit'],
  env: {
    ...process.env,
    LANG: 'C.UTF-8',
    PIGSFLY: CLI,
    PIGSFLY_HOME: home,
    // Chromium does not start as root with its sandbox on.
    ...(process.getuid?.() === 0 && {VHS_NO_SANDBOX: 'true'}),
  },
});
writeFileSync('media/landing.txt', (await run('lander --autopilot --dt 1')).stdout);
