# `deno task run` runs this file. Edit it and run again: only what changed is worked out anew.
# Paths start from this file's folder. docs/pipelines.md explains every key.

input: examples/puzzles # files, folders or globs
# reference: my/originals # matched to puzzles by name; the examples have answer files instead
output: out
seed: 1

stages:
  # Cuts each picture into tiles. With auto, a folder's name such as 4x4 gives the grid.
  split: { grid: auto }
  # Finds where each tile belongs, and writes the pictures to out/solve.
  solve: { from: split, method: auto }
  # Compares the solutions with the truth, and writes JSON and CSV to out/score.
  score: { from: solve }
