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

/** Each sport has a folder in `lib`, in the command line and in the app, and may have a group of routes. */
const folderOf = (sport) => `^(lib|lib/node/cli|app)/[_(]?(${sport})\\)?/`;
const ANY_SPORT = folderOf('golf|darts');

/** These are the lists of sports, the package's exports, and the two pages whose words are about both sports. */
const NAMING_SPORTS = [
  '/sports\\.ts$',
  '^lib/work/saved-game',
  '^lib/node/(index|parse)\\.ts$',
  '^app/(page\\.tsx$|rules/)',
];

export default {
  forbidden: [
    ...inOrder('lib', ['core', 'golf|darts', 'work', 'node']),
    ...inOrder(
      'lib/golf',
      [
        'course',
        'rules|shaping',
        'edit|analysis',
        'coach|events',
        'generate|import|drawing|sharing',
        'teaching',
        'print',
      ],
      RULES_VALUE,
    ),
    ...inOrder('lib/darts', ['board', 'rules', 'edit|import', 'analysis', 'drawing', 'teaching', 'print']),
    ...inOrder('app', [
      '_ui|_workers',
      '_canvas|_store',
      '_shell',
      '_editor|_play|_print',
      '_golf|_darts',
      '_files',
      '_home',
    ]),
    forbid(
      'screens-share-only-through-underscore-folders',
      { path: SCREEN },
      { path: SCREEN, pathNot: `${ROUTES}$1/` },
    ),
    forbid('shared-folders-import-no-screen', { path: `${ROUTES}_` }, { path: SCREEN }),
    forbid('the-frame-is-for-designs', { path: '^app/_' }, { path: '/_frame/' }),
    forbid('golf-knows-no-darts', { path: folderOf('golf') }, { path: folderOf('darts') }),
    forbid('darts-knows-no-golf', { path: folderOf('darts') }, { path: folderOf('golf') }),
    forbid('shared-code-names-no-sport', { pathNot: [ANY_SPORT, ...NAMING_SPORTS] }, { path: ANY_SPORT }),
    forbid('lower-folders-ask-for-no-screens', { path: '^app/_(?!files|home)' }, { path: '^app/sports' }),
    forbid('lib-knows-no-screen', { path: '^lib/' }, { path: '^(app/|node_modules/(react|next|konva))' }),
    forbid('only-node-code-uses-node', { path: '^lib/(?!node/)' }, { dependencyTypes: ['core'] }),
    forbid('app-is-no-command-line', { path: '^app/' }, { path: '^lib/node/' }),
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: { tsConfig: { fileName: 'tsconfig.json' }, tsPreCompilationDeps: true, doNotFollow: 'node_modules' },
};
