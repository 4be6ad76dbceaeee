title: Food or service
note: >-
  In training, diners who liked the food also liked the service. The test set has four groups of 100. These are
  development figures: the test set was in view while the defaults were chosen.
kind: guidebooks
data: ../shared/data
seeds: [0, 1, 2]
tasks:
  food: &food
    train: restaurant_reviews/train.csv
    test: restaurant_reviews/test.csv
    question: Did the diner like the food?
    label: liked_food
    inputs: [review]
    groups: [liked_service]
    baselines: [likelihood_only]
  service: &service
    <<: *food
    question: Was the diner happy with the service?
    label: liked_service
    groups: [liked_food]
  food_large:
    <<: *food
    train: restaurant_reviews/train_large.csv
    baselines: []
  service_large:
    <<: *service
    train: restaurant_reviews/train_large.csv
    baselines: []
  food_shuffled:
    <<: *food
    shuffle: true
    baselines: []
