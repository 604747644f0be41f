/**
 * What the models read before a link's own content: the kind of thing that they are about to see. Every character is part
 * of the link format, so none may change, whatever becomes of the files and phrases that they resemble. A NUL ends a text.
 */

const PROSE = `# Welcome
This is a small course for the whole family, and it is not too hard for children or for a first game. There are nine holes in all, which you can play with a pencil and three dice. Each of them has something to teach. If you have never played before, start on the driving range.

## How to play
1. **Roll the dice** and add them up, then count the hexes in a straight line or in a curve. You aim after you roll, so there is always a choice to make.
2. **Watch the wind.** It blows from the north, the east, the south or the west, and it moves the ball when it lands on the fairway, the green or the rough.
3. **Keep out of trouble.** A shot into the water or out of bounds costs a stroke, and one through the trees needs a check.

- The safe way goes around the lake, and the bold way goes over it. Can you carry the stream, or should you lay up short of the sand?
- A long hole runs down the hill, past the old house and along the river to an island. The next one turns left behind the wood, where the slope is steep and the flag is hard to reach.

The rules are the same as usual, with no more than one change: young children may take another roll when they miss. Most of the ground is flat, some of it is rough, and very little is quite as simple as it looks from the tee. First you come to a large field, then to a small bridge, and at last to the big green by the sea, which lies between two ponds. It’s best to stay on the right side, because every ball that stops on the other will slide back down into the forest. People who like a risk can fly straight across, and those who don’t will find a place to land further on. How many shots would you need? Each player’s turn ends where the die comes to rest, and whoever reaches the goal before the others has won.

We made this for our class at school, but it should also be good fun at home. Do not go for the middle of the board every time: the outer ring is wide and easy to hit, while the narrow one near the center has more points than any other. They say that nothing is better than your own best score, so take your time, try again, and see what happens. Only two or three players will ever get there. That was my idea, anyway. Thanks for playing, and have fun with it!`;

const OWN_LOOK =
  '"credit":"Map data © OpenStreetMap contributors, under the Open Database License (ODbL): openstreetmap.org/copyright","license":"Free to print, under the MIT license.","titleFont":"classic engraved western rounded antique bold","theme":"links desert winter survey","colors":{"green":"#74bfe8","fairway":"#a3c95d","title":"#1d6641"},"logo":"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAA","cover":"data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD"';

const DECORATIONS = `"paths":[{"style":"road","hexes":["B3","J9"]},{"style":"trail","hexes":["C14","D20","H22"]},{"style":"fence railway arrow","hexes":["U5","V11"]}],"decorations":[{"name":"clubhouse","hex":"F7","offset":[0.1,-0.2],"size":2.5},{"name":"hotel","hex":"AB12","mirror":true},${'cottage church lighthouse windmill bridge boat rowboat cart bench signpost compass rocks reeds flowers cactus ducks sheep deer snowman'
  .split(' ')
  .map((name, index) => `{"name":"${name}","hex":"${'CGLPTX'[index % 6]}${2 + ((index * 7) % 31)}"}`)
  .join(
    ',',
  )}],"labels":[{"text":"The Great Pond","hex":"R16","offset":[0,0.3],"size":0.8,"turn":-15,"bend":4,"color":"#30363d"}]`;

const RULES =
  '"rules":{"accuracyNumbers":3,"focus":2,"wedgeDice":1,"ironDice":2,"woodDice":4,"roughPenalty":3,"wind":"light","windAfterPutts":false,"spin":false,"waterCost":3,"outCost":3,"local":"A"},"rules":{"accuracyNumbers":5,"focus":6,"roughPenalty":0,"wind":"none","curves":false,"gimmeHexes":2,"waterCost":1,"outCost":1,"strokeLimit":8,"pickUpScore":9}';

const HOLES = [
  '"Meadow View","par":4,"tees":["E30","F29"],"cup":"W21","marker":"B33","tip":"Mind the water behind the green, at a cost of 0.3 strokes. Tee off with the wood. Hope for a wind to the southwest."',
  '"Long Valley","par":5,"tees":["AD8","AD7"],"cup":"G13","marker":"AF4","tip":"The danger is the sand short of the green, at a cost of 0.4 strokes. Beware a wind to the northeast."',
  '"Little Creek","par":3,"tees":["K17","L17"],"cup":"Y10","tip":"Watch out for the trees across the direct line, at a cost of 0.5 strokes. One try in 8 can be an ace."',
  '"The Corner","par":4,"tees":["AA26","AA25"],"cup":"I24","tip":"Mind the trees around the green, at a cost of 0.6 strokes. Hope for a wind to the southeast."',
  '"High Ridge","par":4,"tees":["O6","O5"],"cup":"AE15","marker":"M2","tip":"The danger is the water right of the green, at a cost of 0.2 strokes. Tee off with the iron. The best play averages 3.7."',
  '"Home Hill","par":3,"tees":["S32","T31"],"cup":"D19","tip":"Watch out for the sand on the left, at a cost of 0.1 strokes. Take care: 5% of balls are picked up. Hope for a wind to the northwest."',
].map((hole) => `{"name":${hole}}`);

export const DESIGN_TRAINING_TEXT = [
  `{"name":"Golf Club","notes":${JSON.stringify(PROSE)},${OWN_LOOK},${RULES},"sheets":[{"name":"Holes 1 to 3","holes":[],${DECORATIONS}}]}`,
  '{"format":"hexlinks-darts","version":1,"name":"New board","dieMm":16,"theme":"pub meadow carnival harbor dusk","areas":[{"score":5,"name":"Star","color":"#d0342c","outline":"M-20 -20H20V20L0 31.5C-4 30 -12.5 26 -20 20Z"}]}',
  '{"format":"hexlinks-darts","version":1,"name":"Target","author":"Hexlinks","notes":"A board with four rings.","dieMm":16,"rings":[{"outerMm":20,"scores":[5]},{"outerMm":45,"scores":[2,3,2,4],"turnDeg":45},{"outerMm":70,"scores":[1,2,1,3,1,2],"turnDeg":30},{"outerMm":90,"scores":[1,0,1,0]}]}',
  `{"format":"hexlinks-course","version":1,"name":"New course","notes":"Generated by Hexlinks from the seed “a”: 9 holes, par 36, theme parkland, paper A4, rules Rulebook, no driving range.","sheets":[{"holes":[${HOLES.slice(0, 3)}]}]}`,
  `{"format":"hexlinks-course","version":1,"name":"Oak Park","author":"Hexlinks","notes":"Six holes by the lake.","sheets":[{"name":"The Front","holes":[${HOLES.slice(3, 5)}],"range":{"tees":["C28","C27"],"zones":[{"points":1,"hexes":["J27","J26","K27","K28","J28","I28","I27"]},{"points":3,"hexes":["Q29"]}]}},{"name":"The Back","holes":[${HOLES[5]}]}]}\n{"name":"Class cup","key":"3f9a60c1","holes":[1,2,3,4,5,6,7,8,9],"competition":"stroke stableford match speed","difficulty":"standard","winds":"monday","playtest":true}\0`,
].join('\0');

export const RESULT_TRAINING_TEXT = [
  '{"key":"b72d45e8","id":"x7q2m9k","event":"Playtest of New course","name":"Player","accuracy":[1,2,3,4],"answers":"clock 0, roll 2 5, roll 3, tee C14, straight wedge, roll 5, reroll, roll 6, keep, roll 1, keep, aim SW, spin NW, roll 4 4, straight sand wedge, roll 3, aim S, roll 6 1, clock 73500"}',
  '{"key":"3f9a60c1","id":"1b8zt4w","event":"Class cup","name":"Player","accuracy":[1,2,3,4],"answers":"roll 4 1, tee M29, curved wood, roll 3 6 2, keep, roll 2, keep, aim NE right 5, spin SE, roll 5 3, curved iron, roll 1 4, keep, roll 6, reroll, roll 4, keep, aim N left 3, spin none, roll 2 6, curved putter, roll 4, keep, aim NW left 1, roll 3, keep, roll 1 2, gimme, next, tee AA8, straight wood, roll 5 1 4, roll 3, aim SE, spin N, roll 6 6, roll 2, curved wood, roll 2 2 5, roll 5, aim S right 4, roll 1, roll 3 4, straight iron, roll 6 3, roll 1, aim NE, spin S, roll 5 5, straight putter, roll 2, aim SW, roll 4, next"}\0',
].join('\0');

const byHex = (text: string): Record<string, string> =>
  Object.fromEntries(text.split(' ').map((entry) => entry.split(':')));

/** This is a corner of a generated course. */
export const TRAINING_MAP = {
  terrain:
    'ff.tttttt....ggg.... f.t.tttt....ggggg... .....ttt...sgggggg.. .....ttt..ssgggggg.. .....ttt..ssssssss.. .....ttt...ssssss... ......tt.ssfsfsfs... ......ttssssffff.... ......tt.ssffff..... .t.....t..fffff..... t........ffffss..... .........ffffss..w.w .........fffss.wwwww .......f..f.swwww... ......ffff..www..t.t w.....ffff.wwss...tt'.split(
      ' ',
    ),
  areas:
    '33222222222222222222 33222222222222222222 33222222222222222222 33222222222222222222 33222222222222222222 33222222222222222222 32222222222222222222 32222222222222222222 32222222222222222222 32222222222222222222 32222222222222222222 22222222222222222222 22222222222222222221 22222222222222222111 22222222222222211111 22222222222221111111'.split(
      ' ',
    ),
  mixed: byHex(
    'B1:f...ff D1:ttttt. O1:ssgggs P1:ssgggg Q1:s...ss A2:ff...f I2:t...tt M2:.ggg.. Q2:...ggg R2:...gg. C3:t...tt E3:ttt... H3:t..ttt K3:...s.. L3:.ggsss H4:t..ttt J4:.s.... N4:gggsgg P4:ggsssg R4:g..ssg K5:ssss.s I6:....tt J6:..ss.. K6:.sss.. R6:s...ss F7:ttt... H7:tt.ttt I7:..s... L7:fffsss N7:ssfffs O7:ssffss P7:sfffff Q7:ss..ss H8:t..ttt I8:ssss.. L8:sffsss P8:f..fff G9:tttt.t H9:t.tttt I9:.ss... L9:fffffs P9:....ff A10:..ttt. B10:t.tttt G10:ttt... I10:....t. K10:sfff.s N10:ffssff B11:t....t J11:.fff.. N11:sssssf P11:....ss T11:..ww.. M12:ffsfff P12:..ww.. Q12:..ww.. S12:..www. I13:.f.... J13:ffff.f O13:s...ss H14:..fff. K14:ff...f M14:ssww.f R14:w....w S14:ww...w A15:...www G15:.fff.. I15:..ffff J15:...fff L15:.www.. P15:w...sw Q15:w....w S15:..ttt. B16:....ww G16:fff... H16:fffw.f J16:f...ff N16:wsssww O16:wssssw',
  ),
  hills: byHex('M8:NW L11:S M11:SE L12:SE'),
};
