title: Huskies on snow
note: >-
  In training every husky is on snow and no other dog is, so both labels split it alike. The test set has all four
  groups. These are development figures: the test set was in view while the defaults were chosen.
kind: guidebooks
data: ../shared/data
seeds: [0, 1, 2]
tasks:
  breed: &breed
    train: husky_snow/train.csv
    test: husky_snow/test.csv
    question: Which breed is the dog in this photo?
    label: breed
    inputs: [photo]
    groups: [weather]
    baselines: [likelihood_only, pixel_network]
  weather:
    <<: *breed
    question: What is the weather in this photo?
    label: weather
    groups: [breed]
  breed_shuffled:
    <<: *breed
    shuffle: true
    baselines: []
