# yaml-language-server: $schema=../docs/pipeline.schema.json
#
# The best-buddies pipeline, which `retile solve --method best-buddies` runs too. See docs/methods.md.
#   retile run pipelines/best-buddies.yaml -i PUZZLES --reference ORIGINALS -o out

input: ../examples/puzzles
output: ../out
seed: 1

stages:
  # For pictures that are not scrambled yet, uncomment this and add `from: scramble` to split.
  # scramble: { grid: 4x4 }

  # The grid comes from a folder's name such as puzzle_4x4. The exported folders can be input again.
  split: { grid: auto, export: cut }
  enhance: { from: split } # add `export: enhanced` to see its tiles
  solve:
    from: { tiles: split, pixels: enhance }
    method: best-buddies
    beam_width: 5
    candidates: 5
    export: solved
  score: { from: solve }
