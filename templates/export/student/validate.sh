#!/usr/bin/env bash
# Shows how each answer is read. Nothing in this repo knows whether it is right.
exec grader validate answers.txt --junit .results/junit.xml "$@"
