/** Times `hexlinks import` on one club among ever more buildings and trees: `npx tsx tests/bench/import.ts`. */
import { execFileSync } from 'node:child_process';
import { area, box, CLUB, green, node, osmXml, overpassJson, way } from '../fixtures/maps';

const RUNS = 3;

const scattered = (amount, make) =>
  Array.from({ length: amount }, (_, index) => make(-300 + (index % 300) * 15, 600 + Math.floor(index / 300) * 15));

const buildings = (amount) =>
  scattered(amount, (east, north) => area({ building: 'yes' }, box(east, north, east + 9, north + 9)));

const ROUND = Array.from({ length: 18 }, (_, index) => {
  const [east, par] = [index * 90, [4, 3, 5][index % 3]];
  const length = { 3: 160, 4: 390, 5: 520 }[par];
  return [
    way({ golf: 'hole', ref: `${index + 1}`, par: `${par}` }, [east, 0], [east, length]),
    green([east, length]),
    area({ golf: 'fairway' }, box(east - 15, 130, east + 15, length)),
    ...Array.from({ length: 100 }, (_, tree) => node({ natural: 'tree' }, [east + 35 + (tree % 2) * 15, tree * 5])),
  ];
}).flat();

function measure(name, input) {
  const seconds = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, ['dist/cli.js', 'import', '-', '-o', '-'], {
      input,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    return (performance.now() - start) / 1000;
  }).sort((a, b) => a - b);
  console.log(`${name} (${(input.length / 2 ** 20).toFixed(1)} MB): ${seconds[RUNS >> 1].toFixed(1)} s`);
}

/** With seven decimals, as OpenStreetMap writes them, and without the fixture's indents. */
const compact = (text) => text.replace(/(\.\d{7})\d+/g, '$1').replace(/ visible="true"|^ +/gm, '');

for (const amount of [0, 25_000, 75_000]) {
  const things = [...CLUB, ...buildings(amount)];
  measure(`3 holes, ${amount} buildings, XML`, compact(osmXml(things)));
  measure(`3 holes, ${amount} buildings, JSON`, compact(overpassJson(things)));
}
measure('18 holes among 1,800 trees', osmXml(ROUND));
for (const amount of [10_000, 40_000]) {
  const side = Math.sqrt(amount);
  const town = Array.from({ length: amount }, (_, index) => {
    const [east, north] = [-300 + ((index % side) * 2100) / side, -300 + (Math.floor(index / side) * 1100) / side];
    return index % 2
      ? node({ natural: 'tree' }, [east, north])
      : area({ building: 'yes' }, box(east, north, east + 4, north + 4));
  });
  measure(`18 holes with ${amount} houses and trees on the course`, compact(osmXml([...ROUND, ...town])));
}
