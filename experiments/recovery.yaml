title: Recovering a known guidebook
note: >-
  The tasks are generated, and each seed draws a new guidebook. A rule counts as recovered if learned rules have its
  effect on fresh examples, whatever their wording. The prior model is left out, since the tasks mean nothing.
kind: recovery
seeds: [0, 1, 2]
tasks:
  five rules: {}
  few examples: {examples: 300}
  four labels: {labels: 4, rules: 12, pairs: 4, examples: 5000}
  words: {kind: text, examples: 1000}
