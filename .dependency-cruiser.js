/** The direction of imports. docs/architecture.md says what each folder holds. */

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** A folder may import only from those before it. Folders that share a place, as `a|b`, know nothing of each other. */
const inOrder = (parent, places, exception = '^$') =>
  places.map((place, index) =>
    forbid(
      `order-in-${parent}`,
      { path: `^${parent}/(${place})/` },
      { path: `^${parent}/(${places.slice(index).join('|')})/`, pathNot: [`^${parent}/$1/`, exception] },
    ),
  );

/** A course stores its house rules, so the value itself is open to every folder of golf. */
const RULES_VALUE = '^lib/golf/rules/(rulebook|house-rules)\\.ts$';

const ROUTES = '^app/(?:\\((?:design|golf)\\)/)?';
const SCREEN = `${ROUTES}([a-z]+)/`;

export default {
  forbidden: [
    ...inOrder('lib', ['core', 'golf|darts', 'design', 'node']),
    ...inOrder(
      'lib/golf',
      ['course', 'rules', 'edit|analysis', 'coach|events', 'generate|import|drawing', 'teaching', 'print'],
      RULES_VALUE,
    ),
    ...inOrder('lib/darts', ['board', 'rules', 'edit|import', 'analysis', 'drawing', 'teaching', 'print']),
    ...inOrder('app', ['_ui|_workers', '_stage|_store', '_shell', '_editor|_play|_print', '_golf|_darts', '_home']),
    forbid(
      'screens-share-only-through-underscore-folders',
      { path: SCREEN },
      { path: SCREEN, pathNot: `${ROUTES}$1/` },
    ),
    forbid('shared-folders-import-no-screen', { path: `${ROUTES}_` }, { path: SCREEN }),
    forbid('the-frame-is-for-designs', { path: '^app/_' }, { path: '/_frame/' }),
    forbid('golf-knows-no-darts', { path: '^app/.*_golf/' }, { path: '/_?darts/' }),
    forbid('darts-knows-no-golf', { path: '^app/.*_darts/' }, { path: '/_?golf/' }),
    forbid('controls-know-no-game', { path: '^app/_(ui|stage|workers)/' }, { path: '^lib/(golf|darts)/' }),
    forbid('lib-knows-no-screen', { path: '^lib/' }, { path: '^(app/|node_modules/(react|next|konva))' }),
    forbid('only-node-code-uses-node', { path: '^lib/(?!node/)' }, { dependencyTypes: ['core'] }),
    forbid('app-is-no-command-line', { path: '^app/' }, { path: '^lib/node/' }),
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: { tsConfig: { fileName: 'tsconfig.json' }, tsPreCompilationDeps: true, doNotFollow: 'node_modules' },
};
