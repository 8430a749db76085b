// Answers test_early_script.py: makes the calls on standard input, and prints their results.
import { json } from "node:stream/consumers";
import { Gestures } from "../../web/boot/early/gestures.js";
import { anyOpenLine, openLine } from "../../web/boot/early/lines.js";

const answers = {
  gestures(steps) {
    const gestures = new Gestures();
    return steps.map(([method, ...values]) => gestures[method](...values));
  },
  lines: ({ lines, faces, pairs }) => [anyOpenLine(lines, faces), pairs.map((pair) => openLine(lines, faces, ...pair))],
};
console.log(JSON.stringify((await json(process.stdin)).map(answers[process.argv[2]])));
