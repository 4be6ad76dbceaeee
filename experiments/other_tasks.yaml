title: Six breeds, mushrooms and heart disease
note: >-
  Tasks with no planted shortcut. The heart test set comes from three other hospitals, with many empty cells. These are
  development figures: the test sets were in view while the defaults were chosen.
kind: guidebooks
data: ../shared/data
seeds: [0, 1, 2]
tasks:
  six_breeds:
    train: six_breeds/train.csv
    test: six_breeds/test.csv
    question: Which breed is the dog in this photo?
    label: breed
  mushrooms:
    train: mushrooms/all.csv
    question: Is this mushroom edible or poisonous?
    label: class
    baselines: [logistic_regression]
  heart_disease:
    train: heart_disease/train.csv
    test: heart_disease/test.csv
    question: Does the patient have heart disease?
    label: disease
    groups: [hospital]
    baselines: [logistic_regression]
