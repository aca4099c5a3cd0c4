export const INFLUENCE = "1\n2\n3\n! . .\n . . .\n  . . @\n";
export const TWO_SETS = "2\n2\n2\n!.\n..\n2\n2\n@.\n..\n";
export const KILANI = "3 3 2\n1 1\n1..\n...\n..2\n";

export const kilaniRow = (cells, speed = 1) => `1 ${cells} 1\n${speed}\n1${".".repeat(cells - 1)}\n`;
export const wallAt = (row, column) => ({ draw: { from: { row, column }, to: { row, column }, content: "wall" } });

export const program = (name) => `import sys\nprint("${name}")\n`;
