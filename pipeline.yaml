# yaml-language-server: $schema=docs/pipeline.schema.json
#
# `deno task run` runs this file. Edit it and run again: only what changed is worked out anew.
# It solves each puzzle twice, genetically from filtered tiles and with auto, and scores both.
#
# A node is named after its stage, or names one with `use`. `from` says which node it reads.
# `export: true` on any node writes its pictures to out/NODE. `retile stages` lists every parameter.

input: examples/puzzles # files, folders or globs; paths start from this file's folder
# reference: my/originals # matched to puzzles by name; the examples have answer files instead
output: out
seed: 1

stages:
  # Cuts each picture into tiles. With auto, a folder's name such as 4x4 gives the grid.
  split: { grid: auto }

  # The genetic branch is slow on large puzzles. Over either limit it is skipped, with a note.
  limit: { from: split, max_tiles: 144, max_megapixels: 1 }
  # A median blur, then a bilateral filter. Try `filters: bilateral`, which keeps thin lines.
  denoise: { from: limit, filters: both }
  # Lanczos and a light unsharp mask, so that thin lines survive the next three nodes.
  upscale: { from: denoise, factor: 4 }
  # Marks pixels that are `c` levels darker than the `block` pixels around them. `block` is odd.
  threshold: { from: upscale, block: 11, c: 2 }
  # Finds edges. The thresholds are multiples of each tile's median brightness.
  canny: { from: upscale, low: 0.55, high: 1.0 }
  # Outlines the marked parts that cover more than this share of a tile.
  contours: { from: threshold, min_area: 0.002 }
  # Compares the filtered pixels, and asks whether edges, masks and outlines go on across a seam.
  # Its pictures, in out/genetic, are still made of the tiles from split.
  genetic:
    use: solve
    from: { pixels: upscale, edges: canny, mask: threshold, contours: contours }
    method: genetic
    crossover: kernel # try `order`, the textbook one
    population: 100
    generations: 100

  # The default solver needs no filter. It writes its pictures to out/solve.
  solve: { from: split, method: auto }

  # Compares both with the truth, prints the table, and writes JSON and CSV to out/score.
  score: { from: [genetic, solve] }
