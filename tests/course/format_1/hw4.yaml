title: Homework 4
roster: roster.csv
exercises: [bulbs.yaml, heights.yaml, calls.yaml, coin.yaml]
