import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { osmXml } from '../fixtures/maps';
import { hexlinks, scratchFile } from './support/cli';
import { NO_GOLF, TWO_CLUBS } from './support/creating';

test('generate writes a course that check passes', () => {
  const output = scratchFile('new.course.json');
  expect(hexlinks('generate --holes 2 --par 7 --seed 5 --theme links --range', { output })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/^Wrote .*2 holes on \d sheets?, par 7\.\n$/),
  });
  expect(JSON.parse(readFileSync(output)).sheets[0]).toHaveProperty('range');
  expect(hexlinks(['check', output]).status).toBe(0);
});

test('generate designs for a preset, or for the house rules of a course file', () => {
  const output = scratchFile('junior.course.json');
  const flags = 'generate --holes 1 --seed 5 --rules'.split(' ');
  expect(hexlinks([...flags, 'Junior'], { output }).status).toBe(0);
  const junior = JSON.parse(readFileSync(output));
  expect(junior).toMatchObject({ rules: { wind: 'none' }, records: expect.stringContaining('rules Junior') });
  expect(hexlinks(['check', output]).status).toBe(0);
  expect(JSON.parse(hexlinks([...flags, output], { output: '-' }).stdout)).toEqual(junior);
  expect(JSON.parse(hexlinks([...flags, 'rulebook'], { output: '-' }).stdout).sheets).not.toEqual(junior.sheets);
});

test('import finds a course by part of its name, credits the map, and lists what it assumed', () => {
  const { status, stdout, stderr } = hexlinks('import - --course bjork', { input: osmXml(TWO_CLUBS), output: '-' });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ name: 'Björk & Ask', credit: expect.stringContaining('ODbL') });
  expect(stderr).toMatch(/^assumed: .*fitted: The best play averages .*Wrote .*3 holes on \d sheets?, par 12\.\n$/s);
  expect(hexlinks('check -', { input: stdout }).status).toBe(0);
});

for (const [call, cause, input] of [
  ['generate --holes 18 --par 30 --seed 1', 'the total can be 54 to 90'],
  ['generate --holes 1 --seed 1 --theme desert', 'parkland'],
  ['generate --holes 1 --seed 1 --reroll 2', 'There is no hole 2'],
  ['generate --holes 1 --seed 1 --rules senior', 'rulebook, junior, pro, or a course file'],
  ['generate --holes 1', '--seed'],
  ['import -', 'Choose one with --course:\n  Björk & Ask (3 hole lines, 3 greens)\n  Pitch & Putt', osmXml(TWO_CLUBS)],
  ['import - --course augusta', 'No course matches "augusta"', osmXml(TWO_CLUBS)],
  ['import - --course wood', 'There is no golf in this file', osmXml(NO_GOLF)],
  ['import nowhere.osm', 'no such file'],
]) {
  test(`${call} exits with 2, says why, and writes nothing`, () => {
    const output = scratchFile('new.course.json');
    expect(hexlinks(call, { input, output })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(existsSync(output)).toBe(false);
  });
}

test('map data given to another command points to import', () => {
  expect(hexlinks('check -', { input: osmXml(TWO_CLUBS) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('hexlinks import'),
  });
});
