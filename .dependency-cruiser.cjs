// The layer check: a layer may import only the layers listed before it.
const PURE = ['core', 'games', 'course', 'engines', 'scores', 'session', 'coach', 'library'];
const LAYERS = [...PURE, 'node', 'server', 'cli', 'web'];
const within = (layers) => `^src/(${layers.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-upward-only`,
        { path: within([layer]) },
        { path: within(LAYERS.slice(index + 1)) },
      ),
    ),
    forbid(
      'web-has-no-node',
      { path: within(['web']) },
      { path: within(['node', 'server', 'cli']) },
    ),
    forbid('no-node-built-ins', { path: within([...PURE, 'web']) }, { dependencyTypes: ['core'] }),
    forbid(
      'shipped-code-needs-no-dev-dependency',
      { path: within([...PURE, 'node', 'server', 'cli']) },
      { dependencyTypes: ['npm-dev'] },
    ),
    forbid(
      'no-cycles',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
