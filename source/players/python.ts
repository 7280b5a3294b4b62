import type {Launch} from './compile.js';
import {tool} from './tools.js';

export const PYTHON_ENV = {PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8'};

/** For a program that is asked many questions at once. A write for each answer is most of its time. */
export const IN_BULK = {PIGSFLY_BULK: '1'};

/**
 * The file's folder comes last on the path, or one student's random.py would break the whole class.
 * In bulk, its output is sent whenever it has to wait for input, and not before.
 */
const START = `import sys
sys.path[:] = filter(None, sys.path)
import atexit, builtins, io, os, runpy
del sys.argv[0]
sys.path.append(os.path.dirname(sys.argv[0]))

class Output(io.TextIOWrapper):
    def flush(self): pass

class Input(io.FileIO):
    def readinto(self, buffer):
        send()
        return super().readinto(buffer)

def send():
    if not output.closed: io.TextIOWrapper.flush(output)

def read_line(prompt=''):
    if prompt != '': print(prompt, end='')
    line = sys.stdin.readline()
    if not line: raise EOFError('EOF when reading a line')
    return line.rstrip('\\n')

if os.environ.pop('PIGSFLY_BULK', None):
    sys.stdout = output = Output(open(1, 'wb', closefd=False), 'utf-8')
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(0, closefd=False)), 'utf-8')
    builtins.input = read_line
    atexit.register(send)

runpy.run_path(sys.argv[0], run_name='__main__')`;

export const python = (path: string): Launch => ({
  file: tool(process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python']),
  args: ['-B', '-c', START, path],
});
