# yaml-language-server: $schema=../docs/pipeline.schema.json
#
# The genetic pipeline, which `retile solve --method genetic` runs too. See docs/methods.md.
#   retile run pipelines/genetic.yaml -i PUZZLES --reference ORIGINALS -o out

input: ../examples/puzzles
output: ../out
seed: 1

stages:
  split: { grid: auto, export: original }
  denoise: { from: split, filters: both, export: prep }
  upscale: { from: denoise, factor: 4, export: upscaled }
  threshold: { from: upscale, block: 11, c: 2, export: binary }
  canny: { from: upscale, low: 0.55, high: 1.0, export: edges }
  contours: { from: threshold, min_area: 0.002, export: contours }
  solve:
    from: { tiles: split, pixels: upscale, edges: canny, mask: threshold, contours: contours }
    method: genetic # or greedy, the baseline
    population: 100
    generations: 100
    # The one change from the stage's defaults: `order` is weak in two dimensions.
    crossover: kernel
    export: solved
  score: { from: solve }
