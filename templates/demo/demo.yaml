title: "Homework 4: maximum likelihood"
language: en
roster: roster.csv
# A name from `grader list`, or the path of your own exercise from this file.
exercises: [coin, bulbs, normal, cafes]
