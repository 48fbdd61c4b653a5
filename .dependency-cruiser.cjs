// The layer check: a layer may import only the layers listed before it.
const PURE = [
  'core',
  'games',
  'course',
  'engines',
  'workers',
  'scores',
  'session',
  'coach',
  'online',
  'player',
  'library',
];
const NODE = ['node', 'server', 'cli'];
const WEB = ['platform', 'ui', 'boards', 'games', 'sessions', 'parts', 'screens', 'app'].map(
  (layer) => `web/${layer}`,
);
const LAYERS = [...PURE, ...NODE, ...WEB];
const TEST = '\\.test\\.ts$';

const within = (layers) => ({ path: `^src/(${layers.join('|')})/`, pathNot: TEST });
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-only-lower-layers`,
        within([layer]),
        within(LAYERS.slice(index + 1)),
      ),
    ),
    forbid('every-file-is-in-a-layer', {}, { path: '^src/', pathNot: within(LAYERS).path }),
    forbid('boards-reach-no-platform', within(['web/boards']), {
      ...within(['web/platform']),
      reachable: true,
    }),
    forbid('moves-come-through-a-board-adapter', within(WEB.slice(WEB.indexOf('web/games') + 1)), {
      path: '^src/web/boards/([^/]+/input\\.ts|sowing/board\\.tsx)$',
    }),
    forbid(
      'screens-import-no-other-screen',
      { path: '^src/web/screens/([^/]+)/' },
      { path: '^src/web/screens/', pathNot: '^src/web/screens/$1/' },
    ),
    forbid('web-has-no-node', within(['web']), within(NODE)),
    forbid('no-node-built-ins', within([...PURE, 'web']), { dependencyTypes: ['core'] }),
    forbid('shipped-code-needs-no-dev-dependency', within([...PURE, ...NODE]), {
      dependencyTypes: ['npm-dev'],
    }),
    forbid(
      'shipped-code-imports-no-test',
      { path: '^src/', pathNot: TEST },
      { path: ['^(testing|tools|bench)/', TEST] },
    ),
    forbid('only-e2e-imports-e2e', { pathNot: '^e2e/' }, { path: '^e2e/' }),
    // Lazy and type-only imports count too.
    forbid('no-circles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
