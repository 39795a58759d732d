title: Homework 1
language: en
roster: roster.csv
# A path from this file, or a name from `grader list`.
exercises: [exercises/buses.yaml, coin]
