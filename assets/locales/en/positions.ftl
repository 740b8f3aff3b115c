### Reading positions: lines of input, and the codes of puzzles.

line-too-long = the line is longer than { $kib } KiB
code-damaged = the code is mistyped or cut short
code-no-such-letter = a code has no { $letter }
