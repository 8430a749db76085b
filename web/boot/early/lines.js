// Looks up the lines that the engine has listed for each two twins. app/runtime/early.py says how they are written.

const [FIRST_ROW, FIRST_COLUMN] = ["1", "^"].map((letter) => letter.charCodeAt());

function corners(letter, a, b) {
  const [row, col] = [letter.charCodeAt() - FIRST_ROW, letter.charCodeAt() - FIRST_COLUMN];
  return [a, b].map((end) => (col < -1 ? [row, end[1]] : [end[0], col]));
}

function isClear(line, faces) {
  let [row, col] = line[0];
  for (const [toRow, toCol] of line) {
    while (row !== toRow || col !== toCol) {
      [row, col] = [row + Math.sign(toRow - row), col + Math.sign(toCol - col)];
      if (faces[row]?.[col]) return row === line[3][0] && col === line[3][1];
    }
  }
  return false;
}

/** The first listed line between two cells that no tile is on, as its ends and corners; or nothing. */
export function openLine(lines, faces, ...ends) {
  const [a, b] = ends.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  if (!faces[a[0]]?.[a[1]]) return undefined;
  const listed = Array.from(lines?.[[a, b]] ?? "", (letter) => [a, ...corners(letter, a, b), b]);
  return listed.find((line) => isClear(line, faces));
}

export function anyOpenLine(lines, faces) {
  const pairs = Object.keys(lines ?? {}).map((name) => name.split(",").map((part) => parseInt(part)));
  return pairs.some((pair) => openLine(lines, faces, pair.slice(0, 2), pair.slice(2)));
}
