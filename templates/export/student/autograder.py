"""For Classroom 50: save this as CLASSROOM/autograders/ASSIGNMENT/autograder.py.

That folder is public, so this file holds no key and names no student. It runs the grader in the student's own repo.
"""

import subprocess
import sys
from pathlib import Path

wheels = list(Path(".grader").glob("*.whl"))
if not wheels:
    sys.exit("This repo has no sheet yet: the instructor has to push the student's folder to it.")
subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *wheels], check=True)
sys.exit(subprocess.run([sys.executable, "-P", "-m", "grader.export.classroom50"]).returncode)
