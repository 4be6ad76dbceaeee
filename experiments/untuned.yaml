title: Tasks that no default was chosen on
note: Long reviews edited to flip their sentiment, reviews from other writers and cities, and a large table.
kind: guidebooks
data: ../shared/data
seeds: [0]
tasks:
  film_reviews:
    train: film_reviews/train.tsv
    test: film_reviews/test.tsv
    question: Did the reviewer like the film?
    label: sentiment
  hotel_reviews:
    train: hotel_reviews/train.csv
    test: hotel_reviews/test.csv
    question: Is this hotel review deceptive or truthful?
    label: label
  census:
    train: census/train.csv.gz
    test: census/test.csv.gz
    question: Does this person earn more than 50K a year?
    label: target
    baselines: [logistic_regression]
