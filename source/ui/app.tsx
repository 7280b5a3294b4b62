import {Box, Text} from 'ink';
import {printable} from '../common/text.js';
import {lookOf, type AppState} from '../app/state.js';
import {Footer} from './components/footer.js';
import {Header} from './components/header.js';
import {LookContext} from './components/styled.js';
import {SMALLEST, type Layout} from '../app/layout.js';
import {commonKeys, ownKeys, SCREEN_TYPES} from './screens.js';

function TooSmall({window, stage}: Layout) {
  return (
    <Box height={stage.rows} alignItems="center" justifyContent="center" overflow="hidden">
      <Text>
        Paused: needs {SMALLEST.columns}x{SMALLEST.rows}, not {window.columns}x{window.rows}.
      </Text>
    </Box>
  );
}

export function App({state}: {state: AppState}) {
  const {screen, layout, notice} = state;
  if (layout.isTooSmall) return <TooSmall {...layout} />;
  const type = SCREEN_TYPES[screen.kind];
  const [title, aside] = type.heading(screen, state);
  return (
    <LookContext value={lookOf(state)}>
      <Box
        flexDirection="column"
        width={layout.stage.columns}
        paddingX={(layout.stage.columns - layout.width) / 2}
        gap={layout.isRoomy ? 1 : 0}
      >
        <Header
          title={title}
          aside={aside}
          notice={notice && printable(notice.text)}
          width={layout.width}
        />
        <Box flexDirection="column" height={layout.height}>
          <type.View screen={screen} context={state} />
        </Box>
        <Footer own={ownKeys(screen, state)} common={commonKeys(screen)} width={layout.width} />
      </Box>
    </LookContext>
  );
}
