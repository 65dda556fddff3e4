import sys
from pathlib import Path

# The build's scripts are not a part of the package.
sys.path.append(str(Path(__file__).parents[2] / "build"))
