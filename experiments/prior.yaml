title: The prior model
note: >-
  Held-out fields measure agreement with the model-labelled training set. The ratings are by three people (Zhong et al.
  2023), and are never trained on; a hypothesis counts as relevant if its mean rating, from 0 to 2, is above 1.
kind: prior
data: ../shared/data
ratings: hypothesis_ratings/ratings.csv
seeds: [0, 1, 2]
folds: 5
