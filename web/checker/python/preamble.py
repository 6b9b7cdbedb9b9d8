"""Comes before the other imports: a pupil's random.py, beside this file, must not be taken for Python's."""

import os
import sys

OWN_FOLDER = os.path.dirname(os.path.realpath(__file__))
sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != OWN_FOLDER]
